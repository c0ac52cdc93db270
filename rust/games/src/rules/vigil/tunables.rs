/// The table of the vigil's tunables, handed to the macro `$then`.
#[macro_export]
macro_rules! vigil_tunables {
    ($($then:ident)::+ { $($input:tt)* }) => {
        $($then)::+! {
            { $($input)* }

            @group "The vigil"
            /// How long a candle takes to kindle with the lantern raised.
            kindle_time = 7.0, 0.0..=3600.0, slider 15.0, "s";
            /// How near to a candle the player must stand.
            kindle_range = 2.5, 0.1..=1000.0, slider 5.0, "m";
            /// How long a nearly kindled wick takes to go cold again.
            ebb_time = 90.0, 0.0..=3600.0, slider 180.0, "s";
            /// How far off he hears a cold wick spit as the lantern comes to it. A warm one is silent.
            spit_range = 46.0, 0.0..=10000.0, slider 100.0, "m";
            /// How far off he hears the bell that tolls as a candle takes. It draws him to that candle.
            toll_range = 200.0, 0.0..=10000.0, slider 200.0, "m";
            /// How many burning candles a catch puts out, from the one that took last.
            snuffed_by_catch = 1.0, 0.0..=1000.0, slider 4.0, "candles";
            /// How near to the gate the player must come to win.
            gate_range = 2.5, 0.1..=1000.0, slider 10.0, "m";

            @group "The hours"
            /// How long it is from one hour's stroke to the next. The night begins at midnight, and is lost at six.
            hour_time = 70.0, 1.0..=36000.0, slider 300.0, "s";
            /// The share of his speeds that he gains at each stroke.
            quickening = 0.03, 0.0..=10.0, slider 0.2, "";

            @group "Lures"
            /// How many stones the player carries. Each candle that takes fills the pocket again.
            stones = 2.0, 0.0..=9.0, slider 9.0, "stones";
            /// How far a stone flies over open ground.
            throw_range = 15.0, 1.0..=100.0, slider 30.0, "m";
            /// How far off he hears a stone fall.
            stone_range = 26.0, 0.0..=10000.0, slider 60.0, "m";
            /// How many rushlights the player has for the whole night.
            rushlights = 2.0, 0.0..=9.0, slider 9.0, "lights";
            /// How long a rushlight smoulders before it flares. From then he sees it as he would a raised lantern.
            smoulder_time = 5.0, 0.0..=3600.0, slider 15.0, "s";
            /// How long it then burns, if he does not find it.
            rushlight_time = 60.0, 0.0..=3600.0, slider 180.0, "s";
            /// How long he stands over one that he has put out, blind and deaf.
            prayer_time = 8.0, 0.0..=3600.0, slider 30.0, "s";
        }
    };
}

vigil_tunables!(tuning::tuning_struct {
    /// What the night asks of the player.
    pub struct VigilTuning {}
});
