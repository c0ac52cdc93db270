//! Configuration warnings: what is missing or in the way, and how to fix it.

use climb::route::{Answer, Proof, Verdict, list_of};
use climb::{FoodId, ShelfId, ShelfKind};
use godot::classes::CharacterBody2D;
use godot::prelude::*;

use super::reach_job::{Progress, Reach};
use super::solver_job::{Findings, Solution};
use crate::bridge::{Tuned, editing, tree};
use crate::climb::queries::cliff_transform::CliffTransform;
use crate::climb::state::cliff_runtime::{CliffHandle, CliffRuntime, PieceId};
use crate::climb::state::crow_runtime::CrowRuntime;
use crate::climb::state::piece_runtime::{PieceRuntime, Shape};

/// A shelf whose top rises by more than this share of its width is visibly tilted.
const TILT: f32 = 0.002;
const MOST_NAMED: usize = 5;

pub fn of_crow(crow: &CrowRuntime, node: &Gd<CharacterBody2D>) -> PackedStringArray {
    let mut found = crow.contradictions();
    let has_terrain = crow.cliff().runtime.borrow_mut().layout().terrain().has_any_on(node.get_collision_mask());
    if crow.chosen_cliff().is_none() && lacks_a_cliff(node) && !has_terrain {
        found.push("It has no cliff and no terrain, so it will fall. Set Cliff to a CrowCliff, or put colliders on a layer of its Collision Mask.".to_owned());
    }
    let solution = Findings::of(crow.cliff()).solution.filter(|it| it.snapshot.crow == Some(node.instance_id()));
    let mut cliff = crow.cliff().runtime.borrow_mut();
    // An empty cliff says so itself.
    if let Some(solution) = solution.filter(|_| has_shelves(&mut cliff)) {
        if solution.answer.route().is_none() {
            found.push(format!("{} {}", headline(&solution.answer), solution.answer.reason(|id| cliff.name_of(id))));
        }
        found.extend(seals(&solution, &cliff));
    }
    found.extend(Reach::with(|reach| out_of_reach(reach, node.instance_id())).flatten());
    let snapshot = Findings::of(crow.cliff()).snapshot.filter(|it| it.crow == Some(node.instance_id()));
    found.extend(snapshot.and_then(|it| it.refusal.clone()));
    // The picture is refused in the same words.
    found.dedup();
    found.iter().map(GString::from).collect()
}

/// Names the first few areas and markers that the picture marks.
fn out_of_reach(reach: &Reach, crow: InstanceId) -> Option<String> {
    let sentence = |start: &str, is_unknown: bool| {
        let missed = reach.missed().filter(|&(_, verdict)| (verdict == Verdict::Unknown) == is_unknown);
        let names = list_of(missed.map(|(place, _)| place.name.as_str()), MOST_NAMED);
        (!names.is_empty()).then(|| format!("{start} {names}."))
    };
    let sentences =
        [sentence("The solver does not get it to", false), sentence("The solver cannot tell if it gets to", true)];
    let words =
        sentences.into_iter().flatten().chain(reach.picture.as_ref().err().cloned()).collect::<Vec<_>>().join(" ");
    (reach.crow == crow && reach.progress == Progress::Done && !words.is_empty()).then_some(words)
}

pub fn of_cliff(cliff: &mut CliffRuntime) -> PackedStringArray {
    let (has_shelves, has_roost) =
        (has_shelves(cliff), cliff.layout().shelves().any(|it| it.1.kind == ShelfKind::Roost));
    editing::warnings([
        (!has_shelves, "It has no shelves. Add a CliffShelf beneath it, or press Generate under New cliff."),
        (has_shelves && !has_roost, "It has no roost, so it cannot be won. Set the Kind of its top shelf to Roost."),
    ])
}

pub fn of_piece(piece: &PieceRuntime<impl Shape>, node: &Gd<Node2D>) -> PackedStringArray {
    let stray = "It is not beneath a CrowCliff, so no crow will find it. Drag it onto one.";
    let warning = match piece.membership() {
        Some((cliff, PieceId::Shelf(id))) => of_shelf(cliff, id, node).map(str::to_owned),
        Some((cliff, PieceId::Food(id))) => of_food(cliff, id),
        None => lacks_a_cliff(node).then(|| stray.to_owned()),
    };
    warning.iter().map(GString::from).collect()
}

fn of_shelf(cliff: &CliffHandle, id: ShelfId, node: &Gd<Node2D>) -> Option<&'static str> {
    let (findings, top) = (Findings::of(cliff), cliff.runtime.borrow_mut().layout().shelf(id)?.top);
    let along = (CliffTransform::between(node, cliff.node.peek()?)?.to_cliff * node.get_transform()).a;
    if along.y.abs() > TILT * along.length() {
        Some("It is tilted, but the crow will treat it as level. Set its Rotation to 0.")
    } else if findings.snapshot.is_some_and(|it| it.crow.is_some() && top.y > it.tuning.sea_y) {
        Some("It is under the sea, where the crow cannot land. Raise it, or raise the crow's Sea Y.")
    } else {
        findings.solution?.sealing.contains(&id).then_some(
            "Once it has fallen there is no way up. Put the shelf above it back over the shelf below, within a TALL gap.",
        )
    }
}

fn of_food(cliff: &CliffHandle, id: FoodId) -> Option<String> {
    let (snapshot, mut cliff) = (Findings::of(cliff).snapshot?, cliff.runtime.borrow_mut());
    let layout = cliff.layout();
    let food = layout.food(id)?;
    if snapshot.crow.is_some() && !snapshot.tuning.food.contains_key(&food.kind) {
        Some(format!("The crow's Food has no \"{}\", so this gives nothing. Add it there, or change Kind.", food.kind))
    } else {
        let warning = "It is beyond a peck from every shelf. Put its origin on a shelf's top.";
        (!layout.is_in_reach(&snapshot.tuning, food)).then(|| warning.to_owned())
    }
}

/// The answer in a few words.
pub fn headline(answer: &Answer) -> &'static str {
    match answer {
        Answer::Winnable(_) => "Winnable.",
        Answer::Unreachable { proof: Proof::NoRoost, .. } => "Nothing can win.",
        Answer::Unreachable { .. } | Answer::FellShort { is_proved: true, .. } => "The roost is unreachable.",
        Answer::NoRouteFound { .. } | Answer::FellShort { .. } => "No route was found.",
        Answer::Unknown { .. } => "The solver cannot tell.",
    }
}

/// Names the crumbles that the climb cannot do without.
pub fn seals(solution: &Solution, cliff: &CliffRuntime) -> Option<String> {
    let names: Vec<_> = solution.sealing.iter().map(|&id| cliff.name_of(id)).collect();
    (!names.is_empty()).then(|| format!("A fallen crumble seals the climb: {}. Add a way round.", names.join(", ")))
}

/// The root of a scene lacks none: whichever scene instances it puts it in its place.
fn lacks_a_cliff(node: &Node) -> bool {
    let is_a_root = node.get_owner().is_none_or(|scene| scene.is_class("CliffShelf"));
    !is_a_root && !tree::ancestors(node).any(|above| above.is_class("CrowCliff"))
}

fn has_shelves(cliff: &mut CliffRuntime) -> bool {
    cliff.layout().shelves().next().is_some()
}
