//! Shapes over time, as functions of the seconds since a sound began.

/// Eases from 0 to 1 over `seconds`, and stays there.
pub fn rise(t: f32, seconds: f32) -> f32 {
    let x = (t / seconds).clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Silent before time 0, then falls from 1 by a factor of e every `seconds`.
pub fn decay(t: f32, seconds: f32) -> f32 {
    if t < 0.0 { 0.0 } else { (-t / seconds).exp() }
}

/// Opens over `attack`, and closes over `release` once the key has been down for `held`.
pub fn gate(t: f32, attack: f32, held: f32, release: f32) -> f32 {
    rise(t, attack) * (1.0 - rise(t - held, release))
}

/// A sine between -1 and 1, for vibrato and tremolo.
pub fn wobble(t: f32, hertz: f32) -> f32 {
    (std::f32::consts::TAU * hertz * t).sin()
}
