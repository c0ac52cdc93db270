use super::fixture::*;

fn alone() -> HuntFixture {
    HuntFixture::new(Lantern::Out, FAR_AWAY)
}

#[test]
fn with_no_round_he_keeps_to_where_he_was_placed() {
    assert_eq!(alone().wait(10.0).vicar(), DVec3::ZERO);
}

#[test]
fn he_walks_his_round_in_order_lap_after_lap_at_patrol_speed() {
    let round = [at(10.0, 0.0), at(10.0, 12.0), at(0.0, 12.0)];
    let mut night = alone();
    night.brain().set_round(&round);
    let pace = night.brain().tuning.patrol_speed;
    assert_abs_diff_eq!(night.wait(2.0).brain().velocity(), DVec3::X * pace, epsilon = 1e-6);
    assert_abs_diff_eq!(night.brain().facing(), DVec2::X, epsilon = 1e-3);
    for point in round.into_iter().cycle().take(6) {
        assert!(night.until(|night| night.vicar().distance(point) < 0.3) < 17.0 / pace);
    }
}

#[test]
fn he_chases_at_chase_speed() {
    let mut night = HuntFixture::chase(at(25.0, 0.0));
    let pace = night.brain().tuning.chase_speed;
    assert_abs_diff_eq!(night.wait(2.0).brain().velocity().length(), pace, epsilon = 1e-6);
}

#[test]
fn speed_scale_multiplies_his_speed() {
    let mut night = HuntFixture::chase(at(25.0, 0.0));
    night.brain().tuning.speed_scale = 1.5;
    let pace = night.brain().tuning.chase_speed;
    assert_abs_diff_eq!(night.wait(2.0).brain().velocity().length(), 1.5 * pace, epsilon = 1e-6);
}

#[test]
fn he_follows_the_corners_of_the_map_up_and_down() {
    let stairhead = DVec3::new(0.0, 3.0, 6.0);
    let mut night = alone();
    night.ground.corner = Some(stairhead);
    night.hunt.make_noise(at(6.0, 0.0), 50.0);
    night.until(|night| night.vicar().distance(stairhead) < 0.1);
    night.until(|night| night.vicar() == at(6.0, 0.0));
}

#[test]
fn he_searches_from_as_near_as_he_can_get() {
    let mut night = alone();
    night.ground.ditch = Some(4.0);
    night.hunt.make_noise(at(10.0, 0.0), 50.0);
    night.until_state(State::Search);
    assert_eq!(night.vicar(), at(4.0, 0.0));
}

#[test]
fn he_waits_for_a_map_that_has_no_answer_yet() {
    let mut night = alone();
    night.ground.unmapped = true;
    night.hunt.make_noise(at(10.0, 0.0), 50.0);
    assert_eq!((night.wait(2.0).vicar(), night.state()), (DVec3::ZERO, State::Investigate));
    night.ground.unmapped = false;
    night.until(|night| night.vicar() == at(10.0, 0.0));
}

#[test]
fn a_route_is_asked_for_only_when_the_goal_or_the_map_has_moved() {
    let mut night = HuntFixture::chase(at(25.0, 0.0));
    assert_eq!(night.wait(1.0).ground.routes_asked, 1);
    night.ground.revision += 1;
    assert_eq!(night.wait(1.0).ground.routes_asked, 2);
    night.player.position.z = 10.0;
    assert_eq!(night.wait(1.0).ground.routes_asked, 3);
}

#[test]
fn a_warp_moves_him_and_keeps_his_state() {
    let mut night = HuntFixture::chase(at(20.0, 0.0));
    night.brain().warp(at(40.0, 0.0), DVec2::NEG_X);
    assert_eq!(night.wait(1.0).state(), State::Chase);
    assert!((30.0..40.0).contains(&night.vicar().x));
}
