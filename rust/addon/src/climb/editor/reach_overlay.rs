//! What is drawn for a selected crow: the ground that it can reach, and the areas and markers that it cannot.

use climb::route::{Verdict, list_of};
use climb::terrain::Bounds;
use glam::DVec2;
use godot::prelude::*;

use super::pen::Pen;
use super::reach_job::{Progress, Reach};

const GROUND: Color = Color::from_rgb(0.3, 0.95, 0.5);
const UNREACHABLE: Color = Color::from_rgb(1.0, 0.4, 0.38);
const NO_ROUTE: Color = Color::from_rgb(1.0, 0.75, 0.3);
const UNKNOWN: Color = Color::from_rgb(0.75, 0.7, 1.0);
const MOST_NAMED: usize = 3;

pub fn draw(pen: &mut Pen, reach: &Reach) {
    let picture = match &reach.picture {
        Ok(picture) => picture,
        Err(refusal) => return pen.panel(refusal, UNREACHABLE),
    };
    let ground = if reach.progress == Progress::Stale { GROUND.darkened(0.35) } else { GROUND };
    picture.rides.iter().for_each(|ride| pen.line(ride.iter().copied(), ground, 1.0));
    pen.strokes(&picture.ground, ground, 5.0);
    let mut labels: Vec<(DVec2, &str, Color)> = Vec::new();
    for (place, verdict) in reach.missed() {
        let (words, colour) = match verdict {
            Verdict::Unreachable => ("out of reach", UNREACHABLE),
            Verdict::Unknown => ("unknown", UNKNOWN),
            Verdict::NoRouteFound | Verdict::Reached => ("no route", NO_ROUTE),
        };
        let Bounds { min, max } = Bounds::around(place.shapes.iter().flat_map(|shape| shape.points.iter().copied()));
        if pen.sees(min, max) {
            for shape in &place.shapes {
                pen.line(shape.points.iter().chain(shape.points.first()).copied(), colour, 1.5);
            }
            let middle = pen.at(min.midpoint(max));
            pen.dot(middle, 4.0, colour);
            // A row of coins gets one label.
            if labels.iter().all(|label| pen.at(label.0).distance_to(middle) > 110.0) {
                labels.push((min.midpoint(max).with_x(max.x), words, colour));
            }
        }
    }
    labels.into_iter().for_each(|(point, words, colour)| pen.label(point, 1.0, words, colour));
    let (all, missed) = (reach.places.len(), reach.missed().count());
    let mut words = if reach.progress == Progress::Done { "" } else { "Solving…\n" }.to_owned();
    words += "The crow can reach the green ground";
    words.extend((all > 0).then(|| format!(", and {} of {all} areas and markers", all - missed)));
    words += ". Hunger and the dawn are left out.";
    if !picture.depends_on.is_empty() {
        let names = list_of(picture.depends_on.iter().map(String::as_str), MOST_NAMED);
        words += &format!("\nWhat is unknown depends on what scripts do with {names}.");
    }
    words.extend(picture.is_partial.then_some("\nThere is more ground than the solver explores."));
    pen.panel(&words, if missed == 0 { GROUND } else { NO_ROUTE });
}
