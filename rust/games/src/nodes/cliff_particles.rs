use addon::mesh::shapes_2d::place;
use addon::mesh::{Mesh2D, MeshBuilder2D};
use godot::prelude::*;

/// The oldest is dropped to make room for more than this.
const MOST_PARTICLES: usize = 2000;

struct Particle {
    shape: Gd<MeshBuilder2D>,
    at: Vector2,
    velocity: Vector2,
    size: f32,
    life: f32,
    age: f32,
    gravity: f32,
    drag: f32,
    rocking: f32,
}

impl Particle {
    /// It swells, and shrinks away at the end of its life.
    fn transform(&self) -> Transform2D {
        let size = self.size * (0.4 + self.age * 6.0).min(1.0).min(2.5 * (1.0 - self.age / self.life));
        place(self.at, self.rocking * (self.age * 2.6 + self.size * 40.0).sin(), Vector2::splat(size))
    }
}

/// Moves copies of small drawings, and draws them all in one call.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct CliffParticles {
    particles: Vec<Particle>,
}

#[godot_api]
impl CliffParticles {
    /// Adds one that lives for `life` seconds. `drag` is a share of its speed a second, and `rocking` is in radians.
    #[func]
    #[expect(clippy::too_many_arguments, reason = "a script has no other cheap way to pass them")]
    fn add(
        &mut self,
        shape: Option<Gd<MeshBuilder2D>>,
        at: Vector2,
        velocity: Vector2,
        size: f32,
        life: f32,
        #[opt(default = 0.0)] gravity: f32,
        #[opt(default = 0.0)] drag: f32,
        #[opt(default = 0.0)] rocking: f32,
    ) {
        let Some(shape) = shape else { return godot_error!("CliffParticles: add() needs a MeshBuilder2D, not null") };
        if self.particles.len() == MOST_PARTICLES {
            self.particles.remove(0);
        }
        self.particles.push(Particle { shape, at, velocity, size, life, age: 0.0, gravity, drag, rocking });
    }

    /// Moves them on. Returns whether there were any, so that they need drawing again.
    #[func]
    fn advance(&mut self, delta: f32) -> bool {
        let had_any = !self.particles.is_empty();
        self.particles.retain_mut(|particle| {
            particle.age += delta;
            particle.velocity.y += particle.gravity * delta;
            particle.velocity *= (-particle.drag * delta).exp();
            particle.at += particle.velocity * delta;
            particle.age < particle.life
        });
        had_any
    }

    /// Removes them all.
    #[func]
    fn clear(&mut self) {
        self.particles.clear();
    }

    /// Draws them. Call this from a node's `_draw`, with its [method CanvasItem.get_canvas_item].
    #[func]
    fn draw(&self, canvas_item: Rid) {
        let mut mesh = Mesh2D::default();
        for particle in &self.particles {
            mesh.append(&particle.shape.bind().mesh, particle.transform());
        }
        mesh.draw(canvas_item);
    }
}
