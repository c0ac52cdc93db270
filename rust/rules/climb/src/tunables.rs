use std::collections::BTreeMap;

use tuning::Tunable;

/// The table of the crow's tunables, handed to the macro `$then`.
#[macro_export]
macro_rules! crow_tunables {
    ($($then:ident)::+ { $($input:tt)* }) => {
        $($then)::+! {
            { $($input)* }

            @group "Body"
            /// From its feet to its crown. A lip can be caught this far above the top of a hop.
            crow_height = 40.0, 1.0..=100000.0, slider 200.0, "px";
            /// It stands while any of this width is over a shelf.
            crow_width = 28.0, 1.0..=100000.0, slider 200.0, "px";
            /// How fast it goes sideways, on a shelf and in the air.
            sidle_speed = 145.0, 0.0..=1000000.0, slider 600.0, "px/s";

            @group "Hop"
            /// How high one hop rises, however long the button is held.
            apex = 96.0, 1.0..=100000.0, slider 400.0, "px";
            /// Lower makes a hop slower and longer, and no higher.
            gravity = 1250.0, 1.0..=10000000.0, slider 5000.0, "px/s²", getter hop;
            /// The fastest that it falls.
            max_fall_speed = 900.0, 1.0..=10000000.0, slider 3000.0, "px/s";
            /// How quickly a held direction steers it in the air. Zero commits it to each hop.
            air_control = 1400.0, 0.0..=10000000.0, slider 5000.0, "px/s²";
            /// How quickly sideways speed bleeds off in the air with no direction held.
            air_drag = 1000.0, 0.0..=10000000.0, slider 5000.0, "px/s²";
            /// How long after walking off a lip a hop still works. Zero turns that off.
            coyote = 0.1, 0.0..=60.0, slider 0.5, "s";
            /// How long a hop pressed before touching down is remembered. Zero turns that off.
            hop_buffer = 0.12, 0.0..=60.0, slider 0.5, "s";

            @group "Lip"
            /// How far outside a shelf's edge its near side may be and still catch the lip.
            lip_reach = 24.0, 0.0..=100000.0, slider 64.0, "px";
            /// The fastest rise at which it catches a lip.
            lip_max_rise = 240.0, 0.0..=10000000.0, slider 1000.0, "px/s";
            /// Flying into an edge, a crown this far above the lip still counts as level. Zero turns that off.
            lip_grace = 20.0, 0.0..=100000.0, slider 40.0, "px";

            @group "Hunger"
            /// Hunger at the start of a round. The crow starves at 0.
            start_hunger = 100.0, 0.001..=1000000000.0, slider 200.0, "pts";
            /// Where a refill stops.
            max_hunger = 100.0, 0.001..=1000000000.0, slider 200.0, "pts";
            /// The drain on a shelf and in the air.
            stand_drain = 0.6, 0.0..=1000000.0, slider 10.0, "pts/s";
            /// The drain while hanging. Keep it the fastest.
            hang_drain = 3.0, 0.0..=1000000.0, slider 20.0, "pts/s";
            /// What a hop costs.
            hop_cost = 2.5, 0.0..=1000000000.0, slider 20.0, "pts";
            /// What a pull-up costs. It never takes the last point.
            pull_up_cost = 4.0, 0.0..=1000000000.0, slider 20.0, "pts";
            /// Below this a hop is refused. A pull-up never is.
            weak_below = 4.0, 0.0..=1000000000.0, slider 100.0, "pts";
            /// Sinking below this emits hunger_low.
            hunger_low_below = 25.0, 0.0..=1000000000.0, slider 100.0, "pts";
            /// How near to its feet food must be for a peck to take it.
            peck_reach = 44.0, 0.0..=100000.0, slider 128.0, "px";

            @group "Cliff and dawn"
            /// How long a crumble shelf holds after it is first touched.
            crumble_delay = 1.3, 0.0..=86400.0, slider 5.0, "s";
            /// The height of the sea, in the cliff's coordinates. Falling past it loses the round.
            sea_y = 110.0, -10000000.0..=10000000.0, slider 2000.0, "px";
            /// How long the dawn takes to break. Zero is a night with no end.
            dawn_time = 160.0, 0.0..=1000000.0, slider 600.0, "s";
            /// The share of the dawn at which first_light is emitted.
            first_light_at = 0.75, 0.0..=1.0, slider 1.0, "×";
        }
    };
}

crow_tunables!(tuning::tuning_struct {
    /// How the crow moves, what that costs, and how long it has.
    pub struct CrowTuning {
        /// How much hunger each kind of food gives back.
        pub food: BTreeMap<String, f64> =
            [("limpet", 12.0), ("egg", 25.0), ("fish", 45.0)].map(|(kind, refill)| (kind.to_owned(), refill)).into(),
            each REFILL,
    }
    /// What is set on a node and never kept in a tuning file.
    and pub switches: Switches,
});

/// The rules that a game turns on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    /// The layers of the terrain that the crow collides with.
    pub collision_mask: u32,
    /// Whether there is hunger, a dawn and a sea. It counts through [`CrowTuning::in_play`].
    pub survival: bool,
    /// Whether a hop ends when its button is let go.
    pub short_hop: bool,
    /// Whether a hop with down held sinks through one-way ground.
    pub drop_through: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self { collision_mask: 1, survival: true, short_hop: false, drop_through: false }
    }
}

/// The range of each refill in [`CrowTuning::food`].
pub const REFILL: Tunable = Tunable { name: "food", min: 0.0, max: 1e9 };

/// What it takes to get from one shelf to a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// A hop lands on it.
    Short,
    /// Only its lip can be reached.
    Tall,
    /// No hop gets there.
    OutOfReach,
}

impl CrowTuning {
    /// Classes the gap up to a shelf that is `rise` higher.
    pub fn gap(&self, rise: f64) -> Gap {
        if rise <= self.apex {
            Gap::Short
        } else if rise <= self.apex + self.crow_height {
            Gap::Tall
        } else {
            Gap::OutOfReach
        }
    }

    /// How these numbers work against the rules, and what to change.
    pub fn contradictions(&self) -> Vec<String> {
        let checks = [
            (self.hang_drain < self.stand_drain, "hang_drain is under stand_drain, so hanging is a rest. Raise it."),
            (self.start_hunger > self.max_hunger, "start_hunger is over max_hunger, so the rest is lost. Lower it."),
            (
                self.weak_below > self.first_hunger(),
                "weak_below is over the hunger that it starts with, so it cannot hop until it eats. Lower it.",
            ),
            (self.hop_cost >= self.max_hunger, "hop_cost is all of max_hunger, so one hop starves it. Lower it."),
            (
                self.hunger_low_below > 0.0 && self.hunger_low_below < self.weak_below,
                "hunger_low_below is under weak_below, so the warning comes when it is too weak to hop. Raise it.",
            ),
        ];
        checks.into_iter().filter(|&(broken, _)| broken).map(|(_, warning)| warning.to_owned()).collect()
    }

    /// The numbers that a crow with this spawn plays by. One that starts beneath the sea has none.
    pub fn in_play(&self, spawn_y: f64) -> Self {
        let mut tuning = self.clone();
        if !self.switches.survival {
            tuning.stop_hunger();
            tuning.dawn_time = 0.0;
        }
        if !self.has_sea(spawn_y) {
            tuning.sea_y = f64::MAX;
        }
        tuning
    }

    /// Whether a crow with this spawn can be lost in the sea.
    pub fn has_sea(&self, spawn_y: f64) -> bool {
        self.switches.survival && spawn_y <= self.sea_y
    }

    /// How much higher a hop goes from ground that rises at this speed, which is added to the hop's.
    pub(crate) fn lifted_by(&self, speed: f64) -> f64 {
        speed * (speed + 2.0 * (2.0 * self.gravity * self.apex).sqrt()) / (2.0 * self.gravity)
    }

    pub(crate) fn stop_hunger(&mut self) {
        (self.stand_drain, self.hang_drain, self.weak_below) = (0.0, 0.0, 0.0);
        (self.hop_cost, self.pull_up_cost) = (0.0, 0.0);
    }

    pub(crate) fn first_hunger(&self) -> f64 {
        self.start_hunger.min(self.max_hunger)
    }
}
