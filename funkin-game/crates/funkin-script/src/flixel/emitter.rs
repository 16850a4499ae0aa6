//! `FlxEmitter` and `FlxParticle`.

use std::rc::Rc;

use funkin_core::time::TICK;
use funkin_stage::Node;
use slotmap::SecondaryMap;

use super::bounds::{Bounds, LIMITS, POINT_RANGE, RANGE};
use super::group::{self, GROUP, Group};
use super::node::{self, sprite};
use super::sprite::{self as flixel_sprite, SPRITE};
use super::{basic, color, painted};
use crate::runtime::prelude::*;

macro_rules! limits {
    ($name:literal, $doc:literal, $field:ident) => {
        getter!($name, $doc, |cx, this| emitter(cx, this)?.limits.$field.value())
    };
}

/// `FlxEmitter`.
pub(crate) static EMITTER: Class = Class {
    parent: Some(&GROUP),
    constructor: Some(function!("new(x, y, size)", "An emitter with no particles.", new)),
    members: &[
        field!("x", "The left of the box in which particles appear.", |cx, this| emitter(cx, this)?
            .position
            .x),
        field!("y", "Its top.", |cx, this| emitter(cx, this)?.position.y),
        field!("width", "Its width.", |cx, this| emitter(cx, this)?.size.x),
        field!("height", "Its height.", |cx, this| emitter(cx, this)?.size.y),
        field!("emitting", "Whether particles appear.", |cx, this| emitter(cx, this)?.is_emitting),
        field!("frequency", "The seconds between two.", |cx, this| emitter(cx, this)?.frequency),
        field!("maxSize", "With so many particles the oldest is used again; 0 for no limit.", |cx, this| {
            emitter(cx, this)?.most
        }),
        field!("keepScaleRatio", "A particle's scale is the same both ways.", |cx, this| emitter(cx, this)?
            .keeps_ratio),
        stored(
            "launchMode = 'CIRCLE'",
            "`CIRCLE` goes by `launchAngle` and `speed`, and `SQUARE` by `velocity`.",
        ),
        stored("blend", "Its particles' blend mode."),
        stored("solid|immovable = false", "Only Flixel's collisions read it."),
        limits!("lifespan", "How many seconds a particle lasts.", lifespan),
        limits!("launchAngle", "The direction in which it leaves.", launch_angle),
        limits!("speed", "How fast.", speed),
        limits!("velocity", "Its velocity.", velocity),
        limits!("acceleration", "Its acceleration.", acceleration),
        limits!("drag", "Its drag.", drag),
        limits!("scale", "Its scale.", scale),
        limits!("alpha", "Its opacity.", alpha),
        limits!("color", "Its colour.", color),
        limits!("angle", "Its first angle.", angle),
        limits!("angularVelocity", "How fast it turns.", spin),
        method!("setPosition(x, y)", "Moves the box.", |cx: &mut Context, this: SpriteId, x: f32, y: f32| {
            emitter(cx, this).map(|own| own.position = vec2(x, y))
        }),
        method!("setSize(width, height)", "Sizes it.", |cx: &mut Context, this: SpriteId, x: f32, y: f32| {
            emitter(cx, this).map(|own| own.size = vec2(x, y))
        }),
        method!(
            "loadParticles(image, count = 50, angles, isStrip)",
            "Adds particles that show an image, or any cell of a strip.",
            load_particles
        ),
        method!(
            "makeParticles(width = 2, height = 2, color = 0xFFFFFFFF, count = 50)",
            "Adds rectangles.",
            make_particles
        ),
        method!(
            "start(explodes = true, frequency = 0.1, count)",
            "Emits all at once, or one after another.",
            start
        ),
        method!("emitParticle()", "Emits one now.", emit),
    ],
    lacks: "particleClass angularAcceleration angularDrag ignoreAngularVelocity elasticity autoUpdateHitbox focusOn",
    ..Class::new("flixel.effects.particles.FlxEmitter|FlxTypedEmitter", "A group of particles.")
};

/// `FlxParticle`.
pub(crate) static PARTICLE: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!("new()", "A sprite that does not exist until it is emitted.", new_particle)),
    members: &[
        getter!("age", "The seconds since it was emitted.", |cx, this| life(cx, this)?
            .map_or(0.0, |life| life.age)),
        getter!("lifespan", "How many it lasts; 0 is for ever.", |cx, this| life(cx, this)?
            .map_or(0.0, |life| if life.span.is_finite() { life.span } else { 0.0 })),
        getter!("percent", "The share of them that is over.", |cx, this| life(cx, this)?
            .map_or(0.0, |life| life.age / life.span)),
    ],
    lacks: "onEmit velocityRange scaleRange alphaRange colorRange",
    ..Class::new("flixel.effects.particles.FlxParticle", "One of an emitter's sprites.")
};

/// `FlxEmitterMode`.
pub(crate) static MODE: Class = Class {
    statics: &[
        constant("SQUARE = 'SQUARE'", "By `velocity`."),
        constant("CIRCLE = 'CIRCLE'", "By `launchAngle` and `speed`."),
    ],
    ..Class::new("flixel.effects.particles.FlxEmitterMode", "How a particle's velocity is chosen.")
};

struct Limits {
    lifespan: Bounds,
    launch_angle: Bounds,
    speed: Bounds,
    velocity: Bounds,
    acceleration: Bounds,
    drag: Bounds,
    scale: Bounds,
    alpha: Bounds,
    color: Bounds,
    angle: Bounds,
    spin: Bounds,
}

struct Emitter {
    limits: Rc<Limits>,
    position: Vec2,
    size: Vec2,
    is_emitting: bool,
    explodes: bool,
    frequency: f64,
    /// How many more it emits, if it stops.
    left: Option<usize>,
    waited: f64,
    most: usize,
    /// The member that is used next once there are `most`.
    next: usize,
    keeps_ratio: bool,
    lives: Vec<Life>,
}

/// A particle's time, and how much each of its fields changes over all of it.
#[derive(Clone, Copy)]
struct Life {
    particle: SpriteId,
    age: f32,
    span: f32,
    velocity: Vec2,
    acceleration: Vec2,
    scale: Vec2,
    alpha: f32,
    spin: f32,
    colors: Option<[Color; 2]>,
}

#[derive(Default)]
struct Emitters(SecondaryMap<SpriteId, Emitter>);

fn emitter<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Emitter> {
    cx.state::<Emitters>().0.get_mut(this).ok_or_else(node::destroyed)
}

fn life(cx: &mut Context, particle: SpriteId) -> Result<Option<Life>> {
    let Some(Ok(own)) = cx.scene.sprites.parent(particle).map(|parent| emitter(cx, parent)) else {
        return Ok(None);
    };
    let (count, life) = (own.lives.len(), own.lives.iter().find(|life| life.particle == particle).copied());
    cx.spend(count / 16).map(|()| life)
}

fn new(cx: &mut Context, x: f32, y: f32, most: usize) -> Result<Value> {
    let limits = Limits {
        lifespan: Bounds::new(LIMITS, &[3.0]),
        launch_angle: Bounds::new(LIMITS, &[-180.0, 180.0]),
        speed: Bounds::new(RANGE, &[0.0, 100.0]),
        velocity: Bounds::new(POINT_RANGE, &[-100.0, -100.0, 100.0, 100.0]),
        acceleration: Bounds::new(POINT_RANGE, &[0.0]),
        drag: Bounds::new(POINT_RANGE, &[0.0]),
        scale: Bounds::new(POINT_RANGE, &[1.0]),
        alpha: Bounds::new(RANGE, &[1.0]),
        color: Bounds::new(RANGE, &[-1.0]),
        angle: Bounds::new(RANGE, &[0.0]),
        spin: Bounds::new(RANGE, &[0.0]),
    };
    let id = node::create(cx, &EMITTER, Node::group(""))?;
    node::charge(cx, id, 0, 2_000)?;
    let own = Emitter {
        limits: limits.into(),
        position: vec2(x, y),
        size: Vec2::ZERO,
        is_emitting: false,
        explodes: true,
        frequency: 0.1,
        left: None,
        waited: 0.0,
        most,
        next: 0,
        keeps_ratio: false,
        lives: Vec::new(),
    };
    cx.state::<Emitters>().0.insert(id, own);
    painted::each_tick(cx, id, update).map(|()| EMITTER.node(id))
}

fn new_particle(cx: &mut Context) -> Result<Value> {
    let this = flixel_sprite::create(cx, &PARTICLE, "", Vec2::ZERO, Value::Null)?;
    basic::kill(cx, SpriteId::from_value(&this)?).map(|()| this)
}

fn add_particles(
    cx: &mut Context,
    this: Value,
    count: usize,
    dress: impl Fn(&mut Context, Value) -> Result<Value>,
) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    emitter(cx, id)?.most = count;
    for _ in 0..count {
        let particle = new_particle(cx).and_then(|particle| dress(cx, particle))?;
        group::add(cx, Group(Some(id)), particle)?;
    }
    Ok(this)
}

fn load_particles(
    cx: &mut Context,
    this: Value,
    image: Value,
    count: usize,
    _angles: Value,
    is_strip: bool,
) -> Result<Value> {
    add_particles(cx, this, count, |cx, particle| {
        let particle = flixel_sprite::load_graphic(cx, particle, image.clone(), is_strip, 0.0, 0.0)?;
        if is_strip {
            let last = i32::from_value(&cx.get(&particle, "numFrames")?)? - 1;
            let (cell, animation) = (cx.scene.random.whole(0..=last.max(0)), cx.get(&particle, "animation")?);
            cx.set(&animation, "frameIndex", cell)?;
        }
        Ok(particle)
    })
}

fn make_particles(
    cx: &mut Context,
    this: Value,
    width: f32,
    height: f32,
    color: Color,
    count: usize,
) -> Result<Value> {
    add_particles(cx, this, count, |cx, particle| {
        flixel_sprite::make_graphic(cx, particle, width, height, color)
    })
}

fn start(cx: &mut Context, this: Value, explodes: bool, frequency: f64, count: usize) -> Result<Value> {
    let id = SpriteId::from_value(&this)?;
    cx.set(&this, "exists", true)?;
    basic::set_visible(cx, id, true)?;
    let own = emitter(cx, id)?;
    (own.is_emitting, own.explodes, own.frequency) = (true, explodes, frequency);
    (own.left, own.waited) = ((count > 0).then_some(count), 0.0);
    Ok(this)
}

fn update(cx: &mut Context, this: SpriteId) -> Result<()> {
    let members = cx.scene.sprites.members(Some(this)).len();
    let own = emitter(cx, this)?;
    own.waited += if own.is_emitting { TICK.seconds() } else { 0.0 };
    let due = match (own.is_emitting, own.explodes) {
        (false, _) => 0,
        (true, true) => members,
        (true, false) if own.frequency <= 0.0 => 1,
        (true, false) => (own.waited / own.frequency) as usize,
    };
    let due = due.min(own.left.unwrap_or(usize::MAX));
    own.waited -= due as f64 * own.frequency.max(0.0);
    own.left = own.left.map(|left| left - due);
    own.is_emitting &= !own.explodes && own.left != Some(0);
    for _ in 0..due {
        emit(cx, this)?;
    }
    let lives = std::mem::take(&mut emitter(cx, this)?.lives);
    cx.spend(lives.len())?;
    let lasting: Vec<_> = lives.into_iter().filter_map(|life| grow_older(cx, life)).collect();
    emitter(cx, this).map(|own| own.lives = lasting)
}

fn grow_older(cx: &mut Context, mut life: Life) -> Option<Life> {
    life.age += TICK.seconds() as f32;
    if life.age >= life.span {
        return basic::kill(cx, life.particle).ok().and(None);
    }
    let (own, share) = (sprite(cx, life.particle).ok()?, TICK.seconds() as f32 / life.span);
    own.velocity += life.velocity * share;
    own.acceleration += life.acceleration * share;
    own.scale += life.scale * share;
    own.spin += life.spin * share;
    own.alpha = (own.alpha + life.alpha * share).clamp(0.0, 1.0);
    if let Some([first, last]) = life.colors {
        own.tint = color::mix(first, last, (life.age / life.span).into());
    }
    Some(life)
}

/// A member that does not exist, a new one or, once there are as many as there may be, each in turn.
fn recycle(cx: &mut Context, this: SpriteId) -> Result<SpriteId> {
    let members = cx.scene.sprites.members(Some(this)).to_vec();
    cx.spend(50 + members.len() / 4)?;
    let own = emitter(cx, this)?;
    let spare = if own.most > 0 && members.len() >= own.most {
        own.next = (own.next + 1) % members.len();
        Some(members[own.next])
    } else {
        members.into_iter().find(|&id| node::extra(cx, id).dormant.is_some())
    };
    match spare {
        Some(spare) => Ok(spare),
        None => SpriteId::from_value(
            &new_particle(cx).and_then(|particle| group::add(cx, Group(Some(this)), particle))?,
        ),
    }
}

fn emit(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let (particle, value) = (recycle(cx, this)?, EMITTER.node(this));
    basic::revive(cx, particle)?;
    let (is_circle, blend) =
        (cx.get(&value, "launchMode")?.as_str() != Some("SQUARE"), cx.get(&value, "blend")?);
    flixel_sprite::set_blend(cx, particle, blend)?;
    let own = emitter(cx, this)?;
    let (limits, corner, size, keeps_ratio) = (own.limits.clone(), own.position, own.size, own.keeps_ratio);
    let random = &mut cx.scene.random;
    let place = corner + size * vec2(random.between(0.0..=1.0), random.between(0.0..=1.0));
    let colors = [0, 2].map(|first| {
        let [least, most] =
            [first, first + 1].map(|index| Color::argb(limits.color.number(index) as i64 as u32));
        color::mix(least, most, random.between(0.0..=1.0).into())
    });
    let mut between = |bounds: &Bounds, least: usize, most: usize| {
        let (least, most) = (bounds.number(least) as f32, bounds.number(most) as f32);
        least + (most - least) * random.between(0.0..=1.0)
    };
    let [span, heading] =
        [&limits.lifespan, &limits.launch_angle].map(|own| own.chosen([between(own, 0, 1); 2], 0.0)[0]);
    let heading = Vec2::from_angle(heading.to_radians());
    let [speed, alpha, angle, spin] = [&limits.speed, &limits.alpha, &limits.angle, &limits.spin]
        .map(|own| [0, 2].map(|first| between(own, first, first + 1)));
    let [velocity, acceleration, drag, scale] =
        [&limits.velocity, &limits.acceleration, &limits.drag, &limits.scale].map(|own| {
            [0, 4].map(|first| vec2(between(own, first, first + 2), between(own, first + 1, first + 3)))
        });
    let velocity = if is_circle { speed.map(|speed| heading * speed) } else { velocity };
    let scale = scale.map(|scale| if keeps_ratio { Vec2::splat(scale.x) } else { scale });
    let own = sprite(cx, particle)?;
    let (velocity, acceleration, drag, scale) = (
        limits.velocity.chosen(velocity, own.velocity),
        limits.acceleration.chosen(acceleration, own.acceleration),
        limits.drag.chosen(drag, own.motion.drag),
        limits.scale.chosen(scale, own.scale),
    );
    let (alpha, angle, spin, colors) = (
        limits.alpha.chosen(alpha, own.alpha),
        limits.angle.chosen(angle, own.angle),
        limits.spin.chosen(spin, own.spin),
        limits.color.chosen(colors, own.tint),
    );
    (own.position, own.velocity, own.acceleration, own.motion.drag) =
        (place - own.size / 2.0, velocity[0], acceleration[0], drag[0]);
    (own.scale, own.alpha, own.angle, own.spin, own.tint) =
        (scale[0], alpha[0].clamp(0.0, 1.0), angle[0], spin[0], colors[0]);
    own.begin_tick();
    let change = |[start, end]: [Vec2; 2]| end - start;
    let life = Life {
        particle,
        age: 0.0,
        span: if span > 0.0 { span } else { f32::INFINITY },
        velocity: change(velocity),
        acceleration: change(acceleration),
        scale: change(scale),
        alpha: alpha[1] - alpha[0],
        spin: spin[1] - spin[0],
        colors: (colors[0] != colors[1]).then_some(colors),
    };
    let lives = &mut emitter(cx, this)?.lives;
    lives.retain(|other| other.particle != particle);
    lives.push(life);
    Ok(node::value(cx, particle))
}
