//! Copies of a navigation map's regions, which spare most walks a search of the map.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use glam::DVec3;
use godot::classes::{NavigationRegion3D, NavigationServer3D};
use godot::prelude::*;
use stalker::Floor;

use super::space::{to_engine, to_rules};
use crate::support::Link;

thread_local! {
    /// By region and iteration, so that lone brains share one copy and an unchanged region keeps its own.
    static COPIES: RefCell<HashMap<(Rid, u32), Weak<Patch>>> = RefCell::default();
}

struct Patch {
    node: Link<NavigationRegion3D>,
    placement: Transform3D,
    bounds: Aabb,
    layers: u32,
    floor: OnceCell<Floor>,
}

/// The regions of one map, as they were when it last changed.
#[derive(Default)]
pub struct Floors(Vec<Rc<Patch>>);

impl Floors {
    /// A straight walk is only the best one over the map's cheapest ground.
    pub fn of(map: Rid) -> Self {
        let server = NavigationServer3D::singleton();
        let regions = server.map_get_regions(map);
        let enabled = || regions.iter_shared().filter(|&region| server.region_get_enabled(region));
        let cheapest = enabled().map(|region| server.region_get_travel_cost(region)).fold(f32::MAX, f32::min);
        let cheap = enabled().filter(|&region| server.region_get_travel_cost(region) == cheapest);
        COPIES.with_borrow_mut(|copies| {
            copies.retain(|_, patch| patch.strong_count() > 0);
            let patch = |region| {
                let copy = copies.entry((region, server.region_get_iteration_id(region))).or_default();
                let patch = copy.upgrade().unwrap_or_else(|| Rc::new(Patch::of(region)));
                *copy = Rc::downgrade(&patch);
                patch
            };
            Self(cheap.map(patch).collect())
        })
    }

    /// Fills `path` with the straight walk between two points, if one region has the whole of it.
    pub fn straight(&self, from: DVec3, to: DVec3, layers: u32, path: &mut Vec<DVec3>) -> bool {
        self.0.iter().any(|patch| {
            patch.layers & layers != 0
                && [from, to].into_iter().all(|point| patch.bounds.contains_point(to_engine(point)))
                && patch
                    .floor
                    .get_or_init(|| patch.polygons().map(Floor::new).unwrap_or_default())
                    .straight(from, to, path)
        })
    }
}

impl Patch {
    fn of(region: Rid) -> Self {
        let server = NavigationServer3D::singleton();
        let (bounds, layers) = (server.region_get_bounds(region), server.region_get_navigation_layers(region));
        let (node, placement) = (node_of(region).into(), server.region_get_transform(region));
        Self { node, placement, bounds: bounds.abs().grow(1.0), layers, floor: OnceCell::new() }
    }

    fn polygons(&self) -> Option<Vec<Vec<DVec3>>> {
        let mesh = self.node.peek()?.get_navigation_mesh()?;
        let (vertices, polygons) = (mesh.get_vertices(), 0..mesh.get_polygon_count());
        let corner = |&index: &i32| vertices.get(index as usize).map(|vertex| to_rules(self.placement * vertex));
        Some(polygons.filter_map(|index| mesh.get_polygon(index).as_slice().iter().map(corner).collect()).collect())
    }
}

/// The polygons of a map's enabled regions, but for those that a script made on the server.
pub fn polygons_of(map: Rid) -> Vec<Vec<DVec3>> {
    let server = NavigationServer3D::singleton();
    let regions = server.map_get_regions(map);
    let enabled = regions.iter_shared().filter(|&region| server.region_get_enabled(region));
    enabled.filter_map(|region| Patch::of(region).polygons()).flatten().collect()
}

/// The node of a region, unless a script made that on the server.
pub fn node_of(region: Rid) -> Option<Gd<NavigationRegion3D>> {
    let owner = InstanceId::try_from_i64(NavigationServer3D::singleton().region_get_owner_id(region) as i64)?;
    Gd::try_from_instance_id(owner).ok()
}
