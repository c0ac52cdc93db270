use climb::Food;
use godot::classes::notify::CanvasItemNotification as Notice;
use godot::prelude::*;

use super::face::{Part, Piece};
use super::seat::Seat;
use super::space::to_rules;

/// Something on a [CrowCliff] for the crow to peck.
///
/// Put its origin on a shelf's top. As that shelf's child it moves with it.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct CliffFood {
    base: Base<Node2D>,
    seat: Seat,

    /// Its key in the crow's [member CrowController.food], which says how much hunger it gives back.
    #[export]
    #[var(set)]
    #[init(val = "limpet".into())]
    kind: StringName,

    /// Whether it has been eaten, in the round of the cliff's first local crow. Read-only.
    #[var(get = is_eaten, no_set)]
    eaten: PhantomVar<bool>,
}

#[godot_api]
impl CliffFood {
    #[func]
    fn set_kind(&mut self, kind: StringName) {
        self.kind = kind;
        self.changed();
    }

    #[func]
    fn is_eaten(&self) -> bool {
        self.seat.shown(|round, part| matches!(part, Part::Food(id) if round.has_eaten(id)))
    }

    fn changed(&mut self) {
        let (this, kind) = (self.to_gd(), self.kind.to_string());
        self.seat.update(&this.clone().upcast::<Node2D>(), |place| {
            Piece::Food(Food { position: to_rules(place.origin), kind }, this)
        });
    }
}

#[godot_api]
impl INode2D for CliffFood {
    fn on_notification(&mut self, what: Notice) {
        if self.seat.hears(what, || self.to_gd().upcast()) {
            self.changed();
        }
    }
}
