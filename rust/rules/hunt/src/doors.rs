//! Doors: who waits at one, and the way round one that is locked.

use glam::{DVec2, DVec3, Vec3Swizzles};
use stalker::{Blockers, Feet, Ground, Hit, NavigationSettings, Route};

/// A walker stops this far short of a shut door.
const STAND_OFF: f64 = 0.9;
/// A walk that ends this near to a shut door would be stopped by its leaf.
const AT_THE_LEAF: f64 = 0.5;
/// A doorway takes in this much of the wall on each side, and of height above and below.
const JAMB: f64 = 0.3;
const HEIGHT: f64 = 1.5;
/// The search for a way round tries this many points of the map, nearest first.
const MOST_WAYPOINTS: usize = 160;

/// A doorway, and the state of its door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    /// What events call it.
    pub id: u64,
    /// The middle of the doorway, on the floor.
    pub centre: DVec3,
    /// A level unit vector through it.
    pub through: DVec2,
    /// From jamb to jamb.
    pub width: f64,
    /// Whether it stands open.
    pub open: bool,
    /// Whether it stays shut.
    pub locked: bool,
    /// How long a walker waits at it before it opens.
    pub open_time: f64,
}

impl Door {
    fn is_barred(&self) -> bool {
        self.locked && !self.open
    }

    /// How far along a leg it lies, from 0 to 1, if the leg goes through it.
    fn crossing(&self, from: DVec3, to: DVec3) -> Option<f64> {
        let [before, after] = [from, to].map(|end| (end - self.centre).xz().dot(self.through));
        let share = ((before > 0.0) != (after > 0.0)).then(|| before / (before - after))?;
        let offset = from.lerp(to, share) - self.centre;
        (offset.xz().length() <= self.width / 2.0 + JAMB && offset.y.abs() <= HEIGHT).then_some(share)
    }

    /// Whether a walk from `from` by these corners goes through it, or up to its leaf, before leaving its surroundings.
    fn is_on(&self, from: DVec3, corners: &[DVec3]) -> bool {
        let legs = [from].into_iter().chain(corners.iter().copied()).zip(corners);
        legs.take_while(|&(from, _)| self.is_near(from))
            .any(|(from, to)| self.crossing(from, *to).is_some() || (Some(to) == corners.last() && self.touches(*to)))
    }

    fn touches(&self, point: DVec3) -> bool {
        let offset = point - self.centre;
        let [out, aside] = [offset.xz().dot(self.through), offset.xz().perp_dot(self.through)].map(f64::abs);
        out <= AT_THE_LEAF && aside <= self.width / 2.0 && offset.y.abs() <= HEIGHT
    }

    fn is_near(&self, point: DVec3) -> bool {
        self.centre.distance(point) < self.width / 2.0 + 2.0 * STAND_OFF
    }

    /// Where one waits at it, on the side that `from` is on or on the other.
    fn beside(&self, from: DVec3, side: f64) -> DVec3 {
        let way = self.through * (from - self.centre).xz().dot(self.through).signum() * side;
        self.centre + DVec3::new(way.x, 0.0, way.y) * STAND_OFF
    }
}

/// A level's doors.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doors {
    all: Vec<Door>,
    /// For each locked door that a route has met, a point on the way round it, if there is a way.
    ways_round: Vec<(u64, u32, Option<DVec3>)>,
    map_revision: u64,
    /// How often a lock has changed.
    revision: u64,
}

impl Doors {
    /// Every door.
    pub fn all(&self) -> &[Door] {
        &self.all
    }

    /// Replaces them.
    pub fn set(&mut self, doors: Vec<Door>) {
        let barred =
            |doors: &[Door]| doors.iter().filter(|it| it.is_barred()).map(|it| (it.id, it.centre)).collect::<Vec<_>>();
        if barred(&doors) != barred(&self.all) {
            self.ways_round.clear();
            self.revision += 1;
        }
        self.all = doors;
    }

    /// The level as these doors make it: routes keep out of the locked ones, and the open ones are not in the way.
    pub fn on<'a>(&'a mut self, ground: &'a mut dyn Ground) -> DoorGround<'a> {
        if std::mem::replace(&mut self.map_revision, ground.revision()) != self.map_revision {
            self.ways_round.clear();
        }
        self.all.iter().for_each(|door| ground.set_door_open(door.id, door.open));
        DoorGround { doors: self, ground }
    }
}

/// See [`Doors::on`].
pub struct DoorGround<'a> {
    doors: &'a mut Doors,
    ground: &'a mut dyn Ground,
}

/// What a walker does about the doors in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AtDoor {
    /// No shut door is just ahead.
    Walks,
    /// It stands at one.
    Waits,
    /// It has opened the one with this id.
    Opened(u64),
}

impl DoorGround<'_> {
    /// Has a walker wait at a shut door just ahead, and then open it. `waited` is its own count of steps.
    #[inline]
    pub fn approach(&mut self, feet: &Feet, waited: &mut u64) -> AtDoor {
        let at = feet.position();
        // The distance is square to the door, since one that comes at a slant meets the leaf long before the doorway.
        let is_ahead = |door: &&mut Door| {
            !door.open
                && !door.locked
                && (at - door.centre).xz().dot(door.through).abs() <= STAND_OFF
                && door.is_on(at, feet.path_ahead())
        };
        let Some(door) = self.doors.all.iter_mut().find(is_ahead) else {
            *waited = 0;
            return AtDoor::Walks;
        };
        *waited += 1;
        if *waited <= tuning::steps_in(door.open_time) {
            return AtDoor::Waits;
        }
        (door.open, *waited) = (true, 0);
        self.ground.set_door_open(door.id, true);
        AtDoor::Opened(door.id)
    }

    /// The first locked door on a route, and the index of the corner beyond it.
    fn first_barred(&self, from: DVec3, route: &Route) -> Option<(Door, usize)> {
        let barred = || self.doors.all.iter().filter(|door| door.is_barred());
        barred().next()?;
        let legs = [from].into_iter().chain(route.corners.iter().copied()).zip(&route.corners);
        legs.enumerate().find_map(|(index, (from, &to))| {
            let crossed = barred().filter_map(|door| Some((door.crossing(from, to)?, *door)));
            crossed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, door)| (door, index))
        })
    }

    /// A route between two points, if the shortest meets no locked door and gets there. The outer `None` is no answer yet.
    fn open_route(&mut self, from: DVec3, to: DVec3, settings: NavigationSettings) -> Option<Option<Route>> {
        let mut route = Route::default();
        self.ground.route(from, to, settings, &mut route).then_some(())?;
        Some(
            (self.first_barred(from, &route).is_none() && route.end_and_length(from).0.distance(to) < HEIGHT)
                .then_some(route),
        )
    }

    /// A navigation map cannot be told to keep out of a doorway. So this looks for a point that has open routes to
    /// both sides of the door.
    fn way_round(&mut self, door: &Door, settings: NavigationSettings) -> Option<DVec3> {
        if let Some(known) = self.doors.ways_round.iter().find(|known| (known.0, known.1) == (door.id, settings.layers))
        {
            return known.2;
        }
        let (sides, mut points) = ([1.0, -1.0].map(|side| door.beside(door.centre, side)), self.ground.waypoints());
        points.sort_by(|a, b| a.distance_squared(door.centre).total_cmp(&b.distance_squared(door.centre)));
        let mut is_round =
            |&point: &DVec3| sides.iter().all(|&side| self.open_route(point, side, settings).flatten().is_some());
        let found = points
            .into_iter()
            .take(MOST_WAYPOINTS)
            .map(|point| point - DVec3::Y * settings.height_offset)
            .find(&mut is_round);
        self.doors.ways_round.push((door.id, settings.layers, found));
        found
    }

    fn go_round(&mut self, door: &Door, [from, near, to]: [DVec3; 3], settings: NavigationSettings) -> Option<Route> {
        self.ground.allow_searches();
        let via = self.way_round(door, settings)?;
        let mut whole = Route { on_map: true, ..Route::default() };
        // Where the shortest way to or from that point is through the door, it goes by the door's side.
        for [start, side, end] in [[from, door.beside(near, 1.0), via], [via, door.beside(near, -1.0), to]] {
            let direct = self.open_route(start, end, settings)?;
            let by_side = || Some([self.open_route(start, side, settings)??, self.open_route(side, end, settings)??]);
            direct
                .map(|route| [route, Route::default()])
                .or_else(by_side)?
                .into_iter()
                .for_each(|part| whole.append(part));
        }
        Some(whole)
    }
}

impl Ground for DoorGround<'_> {
    fn route(&mut self, from: DVec3, to: DVec3, settings: NavigationSettings, route: &mut Route) -> bool {
        if !self.ground.route(from, to, settings, route) {
            return false;
        }
        if let Some((door, beyond)) = self.first_barred(from, route) {
            let near = beyond.checked_sub(1).map_or(from, |before| route.corners[before]);
            match route.on_map.then(|| self.go_round(&door, [from, near, to], settings)).flatten() {
                Some(round) => *route = round,
                None => {
                    route.corners.truncate(beyond);
                    route.links.retain(|&(end, _)| end < beyond);
                    route.corners.push(door.beside(near, 1.0));
                }
            }
        }
        true
    }

    fn ray(&mut self, from: DVec3, to: DVec3, blockers: Blockers) -> Option<Hit> {
        self.ground.ray(from, to, blockers)
    }

    fn obstacle(&mut self, from: DVec3, to: DVec3, layers: u32) -> Option<u64> {
        self.ground.obstacle(from, to, layers)
    }

    fn eye_height(&self) -> f64 {
        self.ground.eye_height()
    }

    fn revision(&self) -> u64 {
        self.ground.revision() + self.doors.revision
    }
}
