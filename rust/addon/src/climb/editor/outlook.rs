//! Each open crow's forecast. Reading one takes a walk through the scene, so it is not done at every review.

use std::collections::HashMap;
use std::sync::Arc;

use climb::route::Forecast;
use godot::classes::CharacterBody2D;
use godot::prelude::*;

use crate::climb::state::cliff_runtime::CliffHandle;
use crate::climb::state::forecaster::Forecaster;

/// A forecast is read again after this many reviews, or as soon as the terrain changes.
const OLDEST: u32 = 16;

struct Reading {
    forecast: Arc<Forecast>,
    revision: u64,
    age: u32,
}

#[derive(Default)]
pub struct Outlook(HashMap<InstanceId, Reading>);

impl Outlook {
    /// Call it once in each review.
    pub fn age(&mut self) {
        self.0.values_mut().for_each(|reading| reading.age += 1);
        self.0.retain(|_, reading| reading.age <= 2 * OLDEST);
    }

    /// While it stays the same, so does the pointer.
    pub fn of(&mut self, crow: &Gd<CharacterBody2D>, cliff: &CliffHandle) -> Arc<Forecast> {
        let revision = cliff.runtime.borrow().last_layout().terrain().revision();
        let unread = || Reading { forecast: Arc::default(), revision, age: OLDEST };
        let reading = self.0.entry(crow.instance_id()).or_insert_with(unread);
        if reading.age >= OLDEST || reading.revision != revision {
            let forecast = Forecaster::new(crow, cliff).map(|it| it.of_level()).unwrap_or_default();
            if forecast != *reading.forecast {
                reading.forecast = Arc::new(forecast);
            }
            (reading.revision, reading.age) = (revision, 0);
        }
        Arc::clone(&reading.forecast)
    }
}
