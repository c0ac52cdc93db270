//! Keeps each open cliff's drawing and warnings up to date.

use std::collections::HashMap;
use std::rc::Rc;

use godot::classes::editor_plugin::CustomControlContainer;
use godot::classes::{CheckButton, Control, EditorPlugin, ICharacterBody2D, IEditorPlugin, InputEvent};
use godot::prelude::*;

use super::outlook::Outlook;
use super::pen::Pen;
use super::reach_job::{Reach, ReachQueue};
use super::shelf_handles::{self, Drag};
use super::solver_job::SolverQueue;
use super::view::{selection, to_screen};
use super::{open_nodes, overlay, reach_overlay};
use crate::bridge::{Link, RuntimeNode};
use crate::climb::nodes::crow_cliff::{self, beneath};
use crate::climb::nodes::crow_controller::find_cliff;
use crate::climb::state::cliff_runtime::PieceId;
use crate::climb::{CliffFood, CliffShelf, CrowCliff, CrowController};

/// Seconds between looks at whether anything is out of date.
const REVIEW_TIME: f64 = 0.03;
/// A crow's reach stays drawn while one of these is selected, so that it can be watched as the level is built.
const LEVEL_PARTS: [&str; 6] =
    ["TileMapLayer", "TileMap", "CollisionObject2D", "CollisionShape2D", "CollisionPolygon2D", "Marker2D"];
const TOOLBAR: CustomControlContainer = CustomControlContainer::CANVAS_EDITOR_MENU;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct ClimbEditorPlugin {
    base: Base<EditorPlugin>,
    switch: Link<CheckButton>,
    solvers: HashMap<InstanceId, SolverQueue>,
    /// What the Scene dock was last told.
    warned: HashMap<InstanceId, PackedStringArray>,
    /// The crow whose reach is drawn.
    pictured: Link<CrowController>,
    reach: ReachQueue,
    outlook: Outlook,
    drag: Option<Drag>,
    waited: f64,
}

#[godot_api]
impl IEditorPlugin for ClimbEditorPlugin {
    fn enter_tree(&mut self) {
        let mut switch = CheckButton::new_alloc();
        switch.set_text("Route");
        switch.set_tooltip_text(
            "Draw the cliff's gaps, the hop, the sea, the solver's route and a selected crow's reach.",
        );
        switch.set_pressed(true);
        switch.hide();
        switch.connect("pressed", &self.base().callable("update_overlays"));
        self.base_mut().add_control_to_container(TOOLBAR, &switch);
        self.base_mut().set_force_draw_over_forwarding_enabled();
        self.switch = switch.into();
    }

    fn exit_tree(&mut self) {
        self.solvers.clear();
        self.reach.review(None, &mut self.outlook);
        self.reach = ReachQueue::default();
        if let Some(switch) = self.switch.get() {
            self.base_mut().remove_control_from_container(TOOLBAR, &switch);
            switch.free();
        }
    }

    fn process(&mut self, delta: f64) {
        self.waited += delta;
        if self.waited >= REVIEW_TIME {
            self.waited = 0.0;
            self.review();
        }
    }

    fn handles(&self, object: Gd<Object>) -> bool {
        ["CliffShelf", "CliffFood", "CrowCliff", "CrowController"].iter().any(|&class| object.is_class(class))
    }

    fn forward_canvas_gui_input(&mut self, event: Option<Gd<InputEvent>>) -> bool {
        let mut drag = self.drag.take();
        let editor = self.base_mut();
        let used = event.is_some_and(|event| shelf_handles::hear(&mut drag, &event));
        if used {
            editor.update_overlays();
        }
        drop(editor);
        self.drag = drag;
        used
    }

    fn forward_canvas_force_draw_over_viewport(&mut self, surface: Option<Gd<Control>>) {
        let Some(mut pen) = surface.and_then(Pen::new) else { return };
        let (selected, shown) =
            (shelf_handles::selected(), self.switch.peek().is_some_and(|switch| switch.is_pressed()));
        for cliff in open_nodes::all::<CrowCliff>().into_iter().filter(|cliff| shown && cliff.is_visible_in_tree()) {
            let handle = crow_cliff::handle(&cliff);
            let on_this_cliff =
                selected.iter().filter_map(|shelf| match shelf.bind().runtime().borrow().membership() {
                    Some((its, PieceId::Shelf(id))) if Rc::ptr_eq(&its.runtime, &handle.runtime) => Some(id),
                    _ => None,
                });
            pen.to_screen = to_screen(cliff.upcast_ref());
            overlay::draw(&mut pen, &handle, &on_this_cliff.collect::<Vec<_>>(), &selection());
        }
        if let Some(crow) = self.pictured.peek().filter(|crow| shown && crow.is_inside_tree()) {
            let space = crow.bind().ask(|runtime, node| runtime.cliff().space(node));
            pen.to_screen = space.map_or_else(|| crow.get_viewport_transform(), |space| to_screen(&space));
            Reach::with(|reach| reach_overlay::draw(&mut pen, reach));
        }
        for shelf in &selected {
            [-1.0, 1.0].into_iter().for_each(|side| overlay::handle(&mut pen, shelf_handles::lip(shelf, side)));
        }
    }
}

impl ClimbEditorPlugin {
    fn review_reach(&mut self, crows: &[Gd<CrowController>], chosen: &[Gd<Node>]) {
        let builds = chosen.iter().any(|node| LEVEL_PARTS.iter().any(|&class| node.is_class(class)));
        let kept = self.pictured.get().filter(|crow| builds && crows.contains(crow));
        let crow = crows.iter().find(|&crow| chosen.contains(&crow.clone().upcast())).cloned().or(kept);
        let subject = crow.as_ref().map(|crow| (crow.clone().upcast(), Rc::clone(crow.bind().runtime())));
        let subject = subject.as_ref().map(|(node, runtime)| (node, runtime.borrow()));
        if self.reach.review(subject.as_ref().map(|(node, runtime)| (*node, &**runtime)), &mut self.outlook) {
            self.base().update_overlays();
        }
        self.pictured = crow.into();
    }

    /// What a cliff shows depends on many nodes, so it is compared and not waited for.
    fn review(&mut self) {
        let (cliffs, mut crows) = (open_nodes::all::<CrowCliff>(), open_nodes::all::<CrowController>());
        self.switch
            .peek_mut()
            .into_iter()
            .for_each(|switch| switch.set_visible(!cliffs.is_empty() || !crows.is_empty()));
        self.solvers.retain(|&id, _| cliffs.iter().any(|cliff| cliff.instance_id() == id));
        let chosen = selection();
        crows.sort_by_key(|crow| !chosen.contains(&crow.clone().upcast()));
        // A cliff may be deleted, or brought back, with no word to its crow.
        crows.iter().for_each(|crow| crow.bind().ask(find_cliff));
        crows.iter().for_each(|crow| crow.bind().ask(|crow, node| crow.follow_level(node)));

        self.outlook.age();
        self.review_reach(&crows, &chosen);

        let mut nodes: Vec<Gd<Node>> = crows.iter().map(|crow| crow.clone().upcast()).collect();
        for cliff in cliffs {
            let handle = crow_cliff::handle(&cliff);
            let mut crow = crows.iter().map(|crow| (crow.instance_id(), Rc::clone(crow.bind().runtime())));
            let crow = crow.find(|(_, crow)| Rc::ptr_eq(&crow.borrow().cliff().runtime, &handle.runtime));
            let node = crow.as_ref().and_then(|(id, _)| Gd::try_from_instance_id(*id).ok());
            let forecast = node.map(|node| self.outlook.of(&node, &handle)).unwrap_or_default();
            let crow = crow.as_ref().map(|(id, crow)| (*id, crow.borrow()));
            let solver = self.solvers.entry(cliff.instance_id()).or_insert_with_key(|&id| SolverQueue::new(id));
            if solver.review(&handle, crow.as_ref().map(|(id, crow)| (*id, &**crow)), forecast) {
                self.warned.retain(|id, _| id.lookup_validity());
                self.base().update_overlays();
                nodes.extend(beneath(&cliff.upcast()));
            }
        }
        for mut node in nodes {
            let now = warnings_of(&node);
            if self.warned.insert(node.instance_id(), now.clone()).as_ref() != Some(&now) {
                node.update_configuration_warnings();
            }
        }
    }
}

fn warnings_of(node: &Gd<Node>) -> PackedStringArray {
    match_class! { node.clone(),
        crow @ CrowController => ICharacterBody2D::get_configuration_warnings(&*crow.bind()),
        cliff @ CrowCliff => INode2D::get_configuration_warnings(&*cliff.bind()),
        shelf @ CliffShelf => INode2D::get_configuration_warnings(&*shelf.bind()),
        food @ CliffFood => INode2D::get_configuration_warnings(&*food.bind()),
        _ => PackedStringArray::new(),
    }
}
