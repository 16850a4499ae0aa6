//! Run time against a simulated device, in simulated time. Times are in milliseconds.

use std::time::{Duration, Instant};

use funkin_core::time::Millis;

use crate::clock::Request;
use crate::mixer::Mixer;
use crate::testing::RATE;

const PERIOD: f64 = 10.0;
const LATENCY: f64 = 25.0;
/// A new device is believed until about then.
const LEARNT: u32 = 1500;

/// A device that asks for 10 ms at a time, and a game that reads the clock every millisecond.
struct Simulation {
    mixer: Mixer,
    epoch: Instant,
    time: f64,
    /// When the next buffer is due to be asked for. It is heard one latency later.
    due: f64,
    /// The device's speed against the monotonic clock.
    speed: f64,
    /// The most by which a reported latency is wrong.
    jitter: f64,
    /// By how much every reported latency is wrong.
    bias: f64,
    /// How long after a time at which it is due a request comes. The latency that it reports is less by as much.
    lateness: fn(f64) -> f64,
    seed: u32,
    run_time: f64,
    largest_step: f64,
}

impl Simulation {
    fn new(speed: f64, jitter: f64) -> Self {
        let epoch = Instant::now();
        let mut mixer = Mixer::new(RATE, epoch);
        mixer.set_running(true, epoch);
        Self {
            mixer,
            epoch,
            time: 0.0,
            due: 0.0,
            speed,
            jitter,
            bias: 0.0,
            lateness: |_| 0.0,
            seed: 1,
            run_time: 0.0,
            largest_step: 0.0,
        }
    }

    fn instant(&self, time: f64) -> Instant {
        self.epoch + Duration::from_secs_f64(time / 1000.0)
    }

    fn set_running(&mut self, is_running: bool) {
        self.mixer.set_running(is_running, self.instant(self.time));
    }

    /// The device asks for nothing for so long.
    fn stall(&mut self, duration: f64) {
        self.due += duration;
    }

    fn run_until(&mut self, end: f64) -> f64 {
        while self.time < end {
            self.time += 1.0;
            while self.due + (self.lateness)(self.due) < self.time {
                self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let noise = f64::from(self.seed) / f64::from(u32::MAX) * 2.0 - 1.0;
                let late = (self.lateness)(self.due);
                let latency = Millis(LATENCY - late + self.bias + noise * self.jitter);
                self.mixer
                    .render(Request { at: self.instant(self.due + late), latency }, &mut [[0.0; 2]; 480]);
                self.due += PERIOD / self.speed;
            }
            let run_time = self.mixer.now(self.instant(self.time)).0;
            assert!(run_time >= self.run_time, "run time went back at {}", self.time);
            self.largest_step = self.largest_step.max(run_time - self.run_time);
            self.run_time = run_time;
        }
        self.run_time
    }

    fn stamp(&mut self, time: f64) -> f64 {
        self.mixer.run_time(self.instant(time), self.instant(self.time)).0
    }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[test]
fn jitter_and_a_fast_crystal_are_followed_within_a_millisecond_for_ten_minutes() {
    let mut simulation = Simulation::new(1.0002, 3.0);
    simulation.run_until(LEARNT.into());
    simulation.largest_step = 0.0;
    for time in (LEARNT..600_000).step_by(97).map(f64::from) {
        assert_near(simulation.run_until(time), (time - LATENCY) * 1.0002, 1.0);
        assert_near(simulation.stamp(time - 40.0), (time - 40.0 - LATENCY) * 1.0002, 1.0);
    }
    assert_near(simulation.largest_step, 1.0, 0.1);
}

#[test]
fn reports_that_wander_for_seconds_move_the_clock_by_less_than_a_millisecond() {
    for (from, bias) in [(LEARNT.into(), -6.0), (20_000.0, 1.5), (20_000.0, 6.0)] {
        let mut simulation = Simulation::new(1.0, 0.2);
        for time in (LEARNT..60_000).step_by(100).map(f64::from) {
            simulation.bias = if (from + 100.0..from + 10_000.0).contains(&time) { bias } else { 0.0 };
            assert_near(simulation.run_until(time), time - LATENCY, 1.0);
        }
    }
}

#[test]
fn reports_that_drift_far_off_are_not_believed() {
    let mut simulation = Simulation::new(1.0, 0.2);
    for time in (LEARNT..60_000).step_by(10).map(f64::from) {
        // Down to 19 ms too little at 6 s, and back at 16 s.
        simulation.bias = ((f64::from(LEARNT) - time) * 0.004).max((time - 16_000.0) * 0.002).min(0.0);
        assert_near(simulation.run_until(time), time - LATENCY, 0.5);
    }
}

#[test]
fn a_server_that_asks_in_bursts_is_followed_while_its_reports_swing_and_through_a_gap() {
    let mut simulation = Simulation::new(1.0, 0.2);
    simulation.lateness = |due| (30.0 - due % 30.0) % 30.0;
    for time in (LEARNT..30_000).step_by(10).map(f64::from) {
        // It rises by 25 ms a second and falls back a little at each timing, as libpulse's does over PipeWire.
        let since = time - f64::from(LEARNT);
        simulation.bias = since * 0.005 + since % 1500.0 * 0.02;
        if time == 15_000.0 {
            simulation.stall(90.0);
        }
        let run_time = simulation.run_until(time);
        if time < 15_000.0 {
            assert_near(run_time, time - LATENCY, 0.3);
        } else if time > 15_400.0 {
            assert_near(run_time, time - 90.0 - LATENCY, 0.3);
        }
    }
}

/// Has requests come late for half a minute, which is no gap.
#[track_caller]
fn assert_keeps_time(jitter: f64, tolerance: f64, lateness: fn(f64) -> f64) {
    let mut simulation = Simulation { lateness, ..Simulation::new(1.0, jitter) };
    for time in (LEARNT..30_000).step_by(10).map(f64::from) {
        assert_near(simulation.run_until(time), time - LATENCY, tolerance);
    }
    assert_eq!(simulation.mixer.gaps(), 0);
}

#[test]
fn a_server_whose_blocks_are_a_little_shorter_than_the_periods_is_followed() {
    assert_keeps_time(0.2, 0.5, |due| (due / 9.75).ceil() * 9.75 - due);
}

#[test]
fn late_requests_do_not_move_the_clock() {
    assert_keeps_time(0.0, 0.01, |due| if due > 5000.0 && due % 50.0 < 30.0 { 6.0 } else { 0.0 });
}

#[test]
fn a_device_with_no_regular_pace_is_followed_by_what_it_reports() {
    assert_keeps_time(0.2, 1.0, |due| [0.0, 9.0, 4.5, 0.0, 5.0][due as usize / 120 % 5]);
}

#[test]
fn a_pace_that_slowly_falls_behind_and_catches_up_at_once_does_not_carry_the_clock_away() {
    let mut simulation = Simulation::new(1.0, 0.2);
    simulation.lateness = |due| due % 7000.0 / 7000.0 * 5.0;
    for time in (LEARNT..120_000).step_by(100).map(f64::from) {
        assert_near(simulation.run_until(time), time - LATENCY, 5.0);
    }
}

#[test]
fn a_bad_first_timing_that_libpulse_corrects_and_overshoots_leaves_less_than_a_millisecond() {
    for first in [-5.0, 3.0] {
        let mut simulation = Simulation::new(0.9998, 0.2);
        for time in (0..30_000).step_by(10).map(f64::from) {
            // Right at 1.2 s, off the other way by three times as much at 4.8 s, and right again from 15 s on.
            simulation.bias = first * (1.0 - time / 1200.0).max((time - 15_000.0).min(0.0) / 3400.0);
            let run_time = simulation.run_until(time);
            if time >= LEARNT.into() {
                assert_near(run_time, (time - LATENCY) * 0.9998, 1.0);
            }
        }
    }
}

#[test]
fn a_latency_that_was_learnt_wrong_is_put_right_once_the_reports_have_long_been_steady() {
    let mut simulation = Simulation::new(1.0, 0.2);
    simulation.bias = 2.5;
    simulation.run_until(5000.0);
    simulation.bias = 0.0;
    assert_near(simulation.run_until(24_000.0), 24_000.0 - LATENCY - 2.5, 0.1);
    assert_near(simulation.run_until(26_000.0), 26_000.0 - LATENCY, 0.1);
}

#[test]
fn a_slip_is_caught_while_the_reports_have_drifted_the_other_way() {
    let mut simulation = Simulation::new(1.0, 0.0);
    for time in (LEARNT..5000).step_by(10).map(f64::from) {
        simulation.bias = ((f64::from(LEARNT) - time) * 0.002).max(-6.0);
        simulation.run_until(time);
    }
    simulation.stall(6.0);
    assert_near(simulation.run_until(5200.0), 5200.0 - 6.0 - LATENCY, 0.5);
}

#[test]
fn the_reports_of_a_device_that_is_filling_its_buffer_leave_no_trace() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.bias = -9.0;
    simulation.run_until(30.0);
    simulation.bias = 0.0;
    for time in (300..20_000).step_by(100).map(f64::from) {
        assert_near(simulation.run_until(time), time - LATENCY, 0.01);
    }
}

#[test]
fn a_latency_that_has_really_changed_is_the_usual_one_from_then_on() {
    let mut simulation = Simulation::new(1.0, 0.2);
    simulation.run_until(5000.0);
    for time in (5000..30_000).step_by(100).map(f64::from) {
        simulation.bias = if (8000.0..18_000.0).contains(&time) { 144.0 } else { 150.0 };
        let run_time = simulation.run_until(time);
        if time > 6000.0 {
            assert_near(run_time, time - LATENCY - 150.0, 1.0);
        }
    }
}

#[test]
fn a_server_that_asks_earlier_or_moves_to_slower_speakers_is_believed() {
    for (earlier, slower) in [(6.0, 0.0), (0.0, 150.0)] {
        let mut simulation = Simulation::new(1.0, 0.2);
        simulation.run_until(5000.0);
        simulation.stall(-earlier);
        simulation.bias = earlier + slower;
        for time in (5700..60_000).step_by(100).map(f64::from) {
            assert_near(simulation.run_until(time), time - LATENCY - slower, 1.0);
        }
    }
}

#[test]
fn one_wild_report_is_ignored() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.run_until(2000.0);
    simulation.jitter = 5000.0;
    simulation.run_until(2010.0);
    simulation.jitter = 0.0;
    assert_near(simulation.run_until(2020.0), 2020.0 - LATENCY, 0.1);
}

#[test]
fn run_time_waits_out_a_stall_where_the_sound_stopped() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.run_until(2000.0);
    simulation.stall(500.0);
    assert_near(simulation.run_until(2400.0), 2000.0, 1e-3);
    assert_near(simulation.run_until(2520.0), 2000.0, 1e-3);
    assert_near(simulation.stamp(2490.0), 2000.0, 1e-3);
    assert_near(simulation.stamp(1990.0), 1990.0 - LATENCY, 1e-3);
    assert_near(simulation.run_until(2530.0), 2030.0 - LATENCY, 1e-3);
    assert_near(simulation.largest_step, 1.0, 1e-3);
}

#[test]
fn a_small_slip_is_caught_within_a_tenth_of_a_second() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.run_until(2000.0);
    simulation.stall(12.0);
    assert_near(simulation.run_until(2100.0), 2100.0 - 12.0 - LATENCY, 0.1);
}

#[test]
fn a_missed_period_is_caught_although_the_reports_hide_it() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.run_until(2000.0);
    simulation.stall(PERIOD);
    simulation.bias = -PERIOD;
    assert_near(simulation.run_until(2100.0), 2100.0 - PERIOD - LATENCY, 0.1);
    assert_eq!(simulation.mixer.gaps(), 1);
}

#[test]
fn run_time_stops_and_starts_when_the_pause_is_heard() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.run_until(1000.0);
    simulation.set_running(false);
    assert_near(simulation.run_until(1010.0), 1010.0 - LATENCY, 1e-3);
    assert_near(simulation.run_until(5000.0), 1000.0, 1e-3);
    simulation.set_running(true);
    assert_near(simulation.run_until(5000.0 + LATENCY), 1000.0, 1e-3);
    assert_near(simulation.run_until(5040.0), 1040.0 - LATENCY, 1e-3);
    assert_near(simulation.stamp(5005.0), 1000.0, 1e-3);
    assert_near(simulation.largest_step, 1.0, 1e-3);
}

#[test]
fn a_restart_holds_its_time_until_the_first_sample_is_heard() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.run_until(1000.0);
    simulation.mixer.restart(Millis(-123.456));
    simulation.run_time = -123.456;
    assert_eq!(simulation.run_until(1500.0), -123.456);
    simulation.set_running(true);
    assert_near(simulation.run_until(1600.0), -123.456 + 100.0 - LATENCY, 1e-3);
}

#[test]
fn run_time_goes_on_without_a_device_that_vanished_and_with_it_when_it_returns() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.run_until(2000.0);
    simulation.stall(8000.0);
    // The last request came at 1,990 ms, and a second later the device is given up.
    assert_near(simulation.run_until(2990.0), 2000.0, 1e-3);
    assert_near(simulation.run_until(5000.0), 4009.0, 1e-3);
    simulation.set_running(false);
    assert_near(simulation.run_until(6000.0), 4009.0, 0.03);
    simulation.set_running(true);
    assert_near(simulation.run_until(10_000.0), 8009.0, 0.03);
    assert_near(simulation.run_until(11_000.0), 9009.0 - LATENCY, 0.03);
    assert_near(simulation.largest_step, 1.0, 0.03);
}

#[test]
fn run_time_needs_no_device_at_all() {
    let mut simulation = Simulation::new(1.0, 0.0);
    simulation.mixer = Mixer::without_device(simulation.epoch);
    simulation.stall(f64::INFINITY);
    assert!(simulation.mixer.is_ready(simulation.epoch));
    assert_eq!(simulation.run_until(300.0), 0.0);
    simulation.set_running(true);
    assert_near(simulation.run_until(1300.0), 1000.0, 0.03);
    assert_near(simulation.stamp(1270.0), 970.0, 0.03);
}

#[test]
fn gaps_are_counted_only_while_the_game_runs_and_jitter_is_none() {
    let mut simulation = Simulation::new(1.0002, 3.0);
    for (end, stall) in [(2000.0, 12.0), (4000.0, 500.0), (6000.0, 0.0)] {
        simulation.run_until(end);
        simulation.stall(stall);
    }
    simulation.set_running(false);
    simulation.stall(500.0);
    simulation.run_until(8000.0);
    assert_eq!(simulation.mixer.gaps(), 2);
}
