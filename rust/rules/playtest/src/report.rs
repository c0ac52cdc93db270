//! A playtest's findings, as plain text.

use std::fmt;

use crate::{Fault, FaultKind, Playtest, Style, Tally};

/// More faults than this have one cause, and the first ones show it.
pub(crate) const MOST_FAULTS_SHOWN: usize = 20;

impl Playtest {
    /// Tables of the nights, the chases and the hiding places, and then the faults.
    pub fn report(&self) -> String {
        let mut parts = Vec::new();
        if self.is_playable() {
            parts.push(self.goals.terms() + "\n");
            parts.extend([
                self.bot_table(&NIGHTS, nights) + &self.hold_ups(),
                self.bot_table(&CHASES, chases),
                self.place_table(),
            ]);
        } else {
            parts.push("No night was played, because a stop cannot be reached.\n".to_owned());
        }
        parts.push(self.fault_list());
        parts.join("\n")
    }

    fn bot_table<const N: usize>(&self, headings: &[&str], cells: fn(&Tally) -> [String; N]) -> String {
        let rows = Style::ALL.iter().zip(&self.tallies).map(|(style, tally)| (style.name().to_owned(), cells(tally)));
        table(headings, rows)
    }

    /// Where the bots that had somewhere to go ran out of time.
    fn hold_ups(&self) -> String {
        let (limit, mut lines) = (clock(Some(self.level.time_limit)), String::new());
        for (style, tally) in Style::ALL.into_iter().zip(&self.tallies).filter(|(style, _)| *style != Style::Idle) {
            for stop in &self.level.stops {
                let count = tally.held_up_at.iter().filter(|&&point| point == stop.ground.centre).count();
                if count > 0 {
                    lines += &format!(
                        "At {limit}, {} still had {} to do in {count} of its nights.\n",
                        style.name(),
                        stop.name
                    );
                }
            }
        }
        lines
    }

    fn place_table(&self) -> String {
        if self.level.place_names.is_empty() {
            return "There are no hiding places.\n".to_owned();
        }
        let rows = self.level.places().zip(self.place_uses()).map(|(place, used)| {
            let [visits, escapes, close] = [used.visits, used.escapes, used.close_calls].map(|count| count.to_string());
            let stay = (used.visits > 0).then(|| used.seconds / f64::from(used.visits));
            (place.name, [visits, escapes, close, clock(stay)])
        });
        table(&["Hiding place", "Visits", "Escapes", "Close calls", "Mean stay"], rows)
    }

    fn fault_list(&self) -> String {
        let shown = self.faults.iter().take(MOST_FAULTS_SHOWN).enumerate();
        let list: String = shown.map(|(index, fault)| format!("Fault {}: {fault}\n", index + 1)).collect();
        match self.faults.len() {
            0 => "No faults: everything can be reached, and no stalker stuck.\n".to_owned(),
            count if count > MOST_FAULTS_SHOWN => format!("{list}There are {} more.\n", count - MOST_FAULTS_SHOWN),
            _ => list,
        }
    }
}

const NIGHTS: [&str; 6] = ["Bot", "Nights", "Won", "Lost", "Unfinished", "A win takes"];
const CHASES: [&str; 7] = ["Bot", "Chases", "Trail lost", "Hid", "Caught", "Catches a night", "Time hidden"];

fn nights(tally: &Tally) -> [String; 5] {
    let share = |count: u32| format!("{:.1}%", 100.0 * f64::from(count) / f64::from(tally.nights().max(1)));
    let [quick, usual, slow] = [0.1, 0.5, 0.9].map(|share| clock(tally.win_time(share)));
    let times = if tally.wins.is_empty() { usual } else { format!("{usual} ({quick} to {slow})") };
    [tally.nights().to_string(), share(tally.wins.len() as u32), share(tally.lost), share(tally.unfinished), times]
}

fn chases(tally: &Tally) -> [String; 6] {
    let a_night = format!("{:.2}", tally.caught.len() as f64 / f64::from(tally.nights().max(1)));
    let (chases, caught) = (tally.spotted.len().to_string(), tally.caught.len().to_string());
    let hidden = format!("{:.1}%", 100.0 * tally.seconds_hidden() / tally.seconds.max(f64::MIN_POSITIVE));
    [chases, tally.outran.to_string(), tally.hid.to_string(), caught, a_night, hidden]
}

fn clock(seconds: Option<f64>) -> String {
    seconds.map(|seconds| seconds.round() as u64).map_or("-".to_owned(), |it| format!("{}:{:02}", it / 60, it % 60))
}

/// Names to the left, and figures to the right of their columns.
fn table<const N: usize>(headings: &[&str], rows: impl Iterator<Item = (String, [String; N])>) -> String {
    let mut lines = vec![headings.iter().map(|&heading| heading.to_owned()).collect::<Vec<_>>()];
    lines.extend(rows.map(|(name, cells)| std::iter::once(name).chain(cells).collect()));
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..=N).map(width).collect();
    let print = |line: &Vec<String>| {
        let figures: String = (1..=N).map(|column| format!("  {:>1$}", line[column], widths[column])).collect();
        format!("{:1$}{figures}\n", line[0], widths[0])
    };
    lines.iter().map(print).collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Adding zero takes the sign off a negative one.
        let [x, y, z] = self.point.to_array().map(|axis| (axis * 10.0).round() / 10.0 + 0.0);
        let (at, times) =
            (format!("({x}, {y}, {z})"), if self.count == 1 { "once".into() } else { format!("{} times", self.count) });
        match &self.kind {
            FaultKind::UnreachablePlace(name) => {
                write!(out, "the player cannot reach the hiding place {name}, at {at}.")
            }
            FaultKind::UnreachableStop(name) => write!(out, "the player cannot reach the stop {name}, at {at}."),
            FaultKind::UnreachableRound => write!(out, "a stalker cannot reach its round at {at}."),
            FaultKind::Stuck(state) => write!(out, "a stalker stuck at {at} in {}, {times}.", state.name()),
            FaultKind::PlayerBlocked => {
                write!(out, "a collider kept the player at {at}, {times}. Bake the navigation mesh round it.")
            }
            FaultKind::Blocked => {
                write!(out, "a stalker walked into a collider at {at}, {times}. Bake the navigation mesh round it.")
            }
        }
    }
}
