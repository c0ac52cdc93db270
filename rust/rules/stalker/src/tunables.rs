/// The table of the brain's tunables, handed to the macro `$then`.
#[macro_export]
macro_rules! brain_tunables {
    ($($then:ident)::+ { $($input:tt)* }) => {
        $($then)::+! {
            { $($input)* }

            @group "Movement"
            /// How fast it walks its round.
            patrol_speed = 1.6, 0.0..=1000.0, slider 10.0, "m/s";
            /// How fast it goes to a noise, searches and withdraws.
            investigate_speed = 2.6, 0.0..=1000.0, slider 10.0, "m/s";
            /// How fast it chases. Keep it between the player's walk and run.
            chase_speed = 4.0, 0.0..=1000.0, slider 15.0, "m/s";
            /// Multiplies all three speeds, as for a stalker that quickens or is wounded.
            speed_scale = 1.0, 0.0..=100.0, slider 3.0, "×";
            /// How quickly it gathers and sheds speed. Lower feels heavier.
            acceleration = 12.0, 0.1..=100000.0, slider 50.0, "m/s²";
            /// How quickly it turns. It slows while it faces away from its path.
            turn_speed = 360.0, 1.0..=100000.0, slider 1080.0, "°/s";
            /// It stops this short of anything solid, and two stalkers keep the sum of theirs apart. At zero it passes through the others.
            radius = 0.4, 0.0..=10.0, slider 2.0, "m";
            /// How long it stands at each point of its round.
            round_pause = 0.0, 0.0..=3600.0, slider 15.0, "s";

            @group "Senses"
            /// How wide its view is. At 360 it sees in every direction.
            view_angle = 360.0, 0.0..=360.0, slider 360.0, "°";
            /// How long it takes to notice a player at the edge of its sight. Nearer is quicker, and at zero it is at once.
            notice_time = 0.0, 0.0..=3600.0, slider 10.0, "s";
            /// Multiplies how far it sees. At zero it is blind.
            sight_scale = 1.0, 0.0..=1000.0, slider 3.0, "×";
            /// Multiplies how far it hears. At zero it is deaf.
            hearing_scale = 1.0, 0.0..=1000.0, slider 3.0, "×";

            @group "Trail and search"
            /// In a chase it keeps the trail within this distance, even with no sight of you.
            trail_range = 8.0, 0.0..=10000.0, slider 30.0, "m";
            /// How long the trail must stay cold, unbroken, before it gives up the chase.
            trail_time = 3.0, 0.0..=3600.0, slider 15.0, "s";
            /// How long it casts about after reaching the spot where it last had you.
            search_time = 6.0, 0.0..=3600.0, slider 30.0, "s";
            /// How far from that spot it casts about. At zero it only looks around.
            search_radius = 5.0, 0.0..=1000.0, slider 20.0, "m";
        }
    };
}

brain_tunables!(tuning::tuning_struct {
    /// How one stalker moves, and how long it persists.
    pub struct BrainTuning {}
});
