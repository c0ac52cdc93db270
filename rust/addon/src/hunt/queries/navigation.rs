//! Routes, from the engine's navigation map.

use glam::DVec3;
use godot::classes::navigation_path_query_parameters_3d::PathMetadataFlags;
use godot::classes::navigation_path_query_result_3d::PathSegmentType;
use godot::classes::{
    NavigationPathQueryParameters3D, NavigationPathQueryResult3D, NavigationRegion3D, NavigationServer3D,
};
use godot::prelude::*;
use stalker::{NavigationSettings, Route};

use crate::bridge::vectors::{to_engine, to_rules};
use crate::bridge::{node_with_id, temporary};

/// Steps between looks at whether the map has changed.
const STEPS_BETWEEN_POLLS: u32 = 6;

/// A route that ends this far above its goal has taken the floor overhead for the nearest.
const OVERHEAD: f32 = 1.0;

pub struct Navigation {
    map: Rid,
    query: Gd<NavigationPathQueryParameters3D>,
    answer: Gd<NavigationPathQueryResult3D>,
    iteration: u32,
    /// How many regions the map had when it last had nothing to walk on.
    regions_when_bare: Option<usize>,
    revision: u64,
    steps: u32,
    searches_left: usize,
}

impl Default for Navigation {
    fn default() -> Self {
        let mut query = NavigationPathQueryParameters3D::new_gd();
        query.set_metadata_flags(PathMetadataFlags::TYPES | PathMetadataFlags::RIDS);
        // The engine's limit would end a long route early, and the stalker would give up there.
        query.set_path_search_max_polygons(0);
        let (map, answer) = (Rid::Invalid, NavigationPathQueryResult3D::new_gd());
        Self { map, query, answer, iteration: 0, regions_when_bare: None, revision: 0, steps: 0, searches_left: 0 }
    }
}

impl Navigation {
    pub fn set_map(&mut self, map: Option<Rid>) {
        self.map = map.unwrap_or(Rid::Invalid);
        self.query.set_map(self.map);
        (self.iteration, self.regions_when_bare, self.steps) = (0, None, 0);
        self.revision += 1;
    }

    /// A number that changes whenever earlier routes may have gone stale.
    #[inline]
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Call before each step. The map is searched no more than `searches` times in it, so that a crowd which
    /// hears one noise spreads its asking over several frames.
    #[inline]
    pub fn begin_step(&mut self, searches: usize) {
        self.searches_left = searches;
        if self.steps.is_multiple_of(STEPS_BETWEEN_POLLS) || self.iteration == 0 {
            self.poll();
        }
        self.steps = self.steps.wrapping_add(1);
    }

    /// Takes the map as it now is, with no limit on searches until the next step. For bots, which cannot wait.
    pub fn lift_limit(&mut self) {
        self.searches_left = usize::MAX;
        self.poll();
    }

    /// The point of the navigation map nearest to `point`, once there is a map.
    pub fn nearest_on_map(&self, point: DVec3) -> Option<DVec3> {
        let (server, point) = (NavigationServer3D::singleton(), to_engine(point));
        let mapped = self.iteration > 0 && server.map_get_closest_point_owner(self.map, point).is_valid();
        mapped.then(|| to_rules(server.map_get_closest_point(self.map, point)))
    }

    /// As [`stalker::Ground::route`].
    pub fn route(&mut self, from: DVec3, to: DVec3, settings: NavigationSettings, route: &mut Route) -> bool {
        if self.searches_left == 0 || self.map.is_invalid() {
            return false;
        }
        self.searches_left -= 1;
        let lift = DVec3::Y * settings.height_offset;
        let mut corners = self.search(from + lift, to + lift, settings.layers);
        if corners.as_slice().last().is_some_and(|end| end.y > (to + lift).y as f32 + OVERHEAD) {
            corners = self.search(from + lift, to + lift - DVec3::Y * f64::from(2.0 * OVERHEAD), settings.layers);
        }
        if corners.is_empty() && self.has_ground(settings.layers) {
            return false;
        }
        // With no map to say where the floor is, it keeps its own height.
        route.set_straight(to.with_y(from.y));
        if !corners.is_empty() {
            route.clear();
            route.corners.extend(corners.as_slice().iter().map(|&corner| to_rules(corner) - lift));
            route.links.extend(self.links(corners.as_slice()));
            route.on_map = true;
        }
        true
    }

    /// The polygons of the enabled regions, but for those that a script made on the server.
    pub fn polygons(&self) -> Vec<Vec<DVec3>> {
        let server = NavigationServer3D::singleton();
        let polygons = |region| {
            let (mesh, placement) = (node_of(region)?.get_navigation_mesh()?, server.region_get_transform(region));
            let vertices = mesh.get_vertices();
            let corner = |&index: &i32| vertices.get(index as usize).map(|vertex| to_rules(placement * vertex));
            let polygon = |index| mesh.get_polygon(index).as_slice().iter().map(corner).collect();
            Some((0..mesh.get_polygon_count()).filter_map(polygon).collect::<Vec<_>>())
        };
        let regions = server.map_get_regions(self.map);
        regions
            .iter_shared()
            .filter(|&region| server.region_get_enabled(region))
            .filter_map(polygons)
            .flatten()
            .collect()
    }

    fn poll(&mut self) {
        if self.map.is_invalid() {
            return;
        }
        let server = NavigationServer3D::singleton();
        let iteration = server.map_get_iteration_id(self.map);
        // A new region takes some frames to reach the map, and nobody may walk straight meanwhile.
        let grew = self.regions_when_bare.is_some_and(|count| server.map_get_regions(self.map).len() != count);
        if iteration != self.iteration || grew {
            (self.iteration, self.regions_when_bare) = (iteration, None);
            self.revision += 1;
        }
    }

    /// Whether the map has ground on these layers, or soon will.
    fn has_ground(&mut self, layers: u32) -> bool {
        let server = NavigationServer3D::singleton();
        let regions = server.map_get_regions(self.map);
        let has_polygons = |region| match node_of(region) {
            Some(node) => {
                node.is_baking() || node.get_navigation_mesh().is_some_and(|mesh| mesh.get_polygon_count() > 0)
            }
            None => server.region_get_bounds(region).has_surface(),
        };
        let found = regions.iter_shared().any(|region| {
            server.region_get_enabled(region)
                && server.region_get_navigation_layers(region) & layers != 0
                && has_polygons(region)
        });
        if !found {
            self.regions_when_bare = Some(regions.len());
        }
        found
    }

    /// The links of the last search, as [`Route::links`] has them.
    fn links(&self, corners: &[Vector3]) -> Vec<(usize, u64)> {
        let (types, server) = (self.answer.get_path_types(), NavigationServer3D::singleton());
        let of_links: Vec<_> =
            (1..corners.len()).filter(|&end| types.get(end - 1) == Some(PathSegmentType::LINK.ord())).collect();
        if of_links.is_empty() {
            return Vec::new();
        }
        let (owners, living) = (self.answer.get_path_rids(), server.map_get_links(self.map));
        let crossing = |end: usize| {
            // The map leads over a freed link until it is next built.
            let link = owners.get(end - 1).filter(|&link| living.contains(link))?;
            // The corner at which the link is left may be marked as the link's too.
            let along = (server.link_get_end_position(link) - server.link_get_start_position(link)).try_normalized()?;
            let is_first = end < 2 || owners.get(end - 2) != Some(link);
            (is_first && (corners[end] - corners[end - 1]).dot(along) != 0.0)
                .then(|| (end, server.link_get_owner_id(link)))
        };
        // The link that a door makes through itself is walked as any floor is.
        let is_a_doors = |link| node_with_id::<Node>(link).is_some_and(|link| temporary::is_temporary(&link));
        of_links.into_iter().filter_map(crossing).filter(|&(_, link)| !is_a_doors(link)).collect()
    }

    fn search(&mut self, from: DVec3, to: DVec3, layers: u32) -> PackedVector3Array {
        if self.iteration == 0 {
            return PackedVector3Array::new();
        }
        self.query.set_start_position(to_engine(from));
        self.query.set_target_position(to_engine(to));
        self.query.set_navigation_layers(layers);
        NavigationServer3D::singleton().query_path(&self.query, &self.answer);
        self.answer.get_path()
    }
}

/// The node of a region, unless a script made that on the server.
fn node_of(region: Rid) -> Option<Gd<NavigationRegion3D>> {
    node_with_id(NavigationServer3D::singleton().region_get_owner_id(region))
}
