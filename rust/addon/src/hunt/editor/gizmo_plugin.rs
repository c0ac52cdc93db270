//! Adds the gizmos to the editor, and keeps them and the warnings up to date.

use godot::classes::{EditorPlugin, IEditorPlugin};
use godot::prelude::*;

use super::gizmos::{self, HuntGizmos};
use crate::bridge::threads;

/// Seconds between looks at whether a gizmo or a warning is out of date.
const REVIEW_TIME: f64 = 0.1;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct HuntEditorPlugin {
    base: Base<EditorPlugin>,
    gizmos: Option<Gd<HuntGizmos>>,
    waited: f64,
}

#[godot_api]
impl IEditorPlugin for HuntEditorPlugin {
    fn enter_tree(&mut self) {
        let gizmos = HuntGizmos::with_materials();
        self.base_mut().add_node_3d_gizmo_plugin(&gizmos);
        self.gizmos = Some(gizmos);
        threads::defer(gizmos::renew_in_open_scene);
    }

    fn exit_tree(&mut self) {
        if let Some(gizmos) = self.gizmos.take() {
            self.base_mut().remove_node_3d_gizmo_plugin(&gizmos);
            HuntGizmos::release(gizmos);
        }
    }

    // What a node draws and lacks depends on other nodes, and most of those send no word of a change.
    fn process(&mut self, delta: f64) {
        self.waited += delta;
        if let Some(gizmos) = self.gizmos.as_mut().filter(|_| self.waited >= REVIEW_TIME) {
            self.waited = 0.0;
            gizmos.bind_mut().review();
        }
    }
}
