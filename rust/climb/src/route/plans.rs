//! The moves worth trying from where the crow stands.

use super::pilot::Plan;
use crate::{Cliff, CrowTuning, Gap, Round, Shelf, Side};

/// How many hops' height below the crow a shelf may be and still be aimed at.
const DEEPEST_DROP: f64 = 3.0;

pub(super) fn list(tuning: &CrowTuning, cliff: &Cliff, round: &Round, plans: &mut Vec<Plan>) {
    plans.clear();
    let feet = round.crow().position;
    let from = round.crow().ledge().filter(|_| round.crow().grounded()).and_then(|id| cliff.shelf(id));
    let half = tuning.crow_width / 2.0;
    let stride = tuning.sidle_speed * tuning::STEP;
    // The nearest x to `x` at which the crow is on a shelf with a stride to spare.
    let onto = |shelf: &Shelf, x: f64| {
        let reach = (shelf.width / 2.0 + half - 1.5 * stride).max(0.0);
        x.clamp(shelf.top.x - reach, shelf.top.x + reach)
    };
    let Some(from) = from else {
        return plans.push(Plan::Settle { aim: feet.x });
    };
    if from.kind == crate::ShelfKind::Roost {
        return plans.push(Plan::Settle { aim: feet.x });
    }

    for (id, food) in cliff.foods_between(feet.y - tuning.peck_reach, feet.y + tuning.peck_reach) {
        let stand = onto(from, food.position.x);
        if !round.has_eaten(id) && feet.with_x(stand).distance(food.position) <= tuning.peck_reach {
            plans.push(Plan::Eat { stand, food: id });
        }
    }

    let air_time = (2.0 * tuning.apex / tuning.gravity).sqrt() * (1.0 + (1.0 + DEEPEST_DROP).sqrt());
    let range = tuning.sidle_speed * (air_time + tuning.coyote) + tuning.crow_width + tuning.lip_reach;
    let (upper, lower) = (feet.y - tuning.apex - tuning.crow_height, feet.y + DEEPEST_DROP * tuning.apex);
    for (id, to) in cliff.shelves_between(upper, lower) {
        let between = (to.top.x - from.top.x).abs() - (to.width + from.width) / 2.0;
        if Some(id) == round.crow().ledge() || round.is_fallen(id) || between > range {
            continue;
        }
        let rise = feet.y - to.top.y;
        let mut leap_to = |aim: f64| plans.push(Plan::Leap { take_off: onto(from, aim), aim });
        if tuning.gap(rise) == Gap::Short && (rise > 0.0 || between > 0.0) {
            leap_to(onto(to, feet.x) + Side::of(to.top.x - feet.x).sign() * stride);
        }
        for side in [Side::Left, Side::Right] {
            let beside = to.lip(side) + side.sign() * (half + tuning.lip_reach / 2.0);
            if tuning.gap(rise) == Gap::Tall || (between > 0.0 && side == Side::of(from.top.x - to.top.x)) {
                leap_to(beside);
            }
        }
        if rise <= 0.0 {
            for side in [Side::Left, Side::Right] {
                let off = from.lip(side) + side.sign() * (half + stride);
                if (onto(to, off) - off).abs() <= range {
                    plans.push(Plan::WalkOff { side, aim: onto(to, off) });
                }
            }
        }
    }
}
