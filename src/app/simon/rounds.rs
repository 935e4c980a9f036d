//! How a game runs: showing, the player's turn, the end.

use super::session::{Session, Stage};
use super::settings::{self, MUTED};
use super::sound;
use crate::browser::{fresh_seed, now};
use crate::saving::look;
use denkpause::games::simon::{Action, Holds, Pad, Playback, Status, Tempo};
use denkpause::lifecycle::simon::training_start;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Time for the eye to go from a button to the lamp.
const LEAD_IN_MS: u32 = 500;
const NEXT_ROUND_MS: u32 = 800;
/// Time to see which button would have been right.
const AFTER_MISS_MS: u32 = 1_800;
const HAND_OVER_MS: u32 = 2_000;
const COUNTDOWN_TICK_MS: u32 = 50;
const BLINK_MS: u32 = 200;

async fn sleep_until(deadline: f64) {
    let wait = deadline - now();
    if wait > 0.0 {
        TimeoutFuture::new(wait.ceil() as u32).await;
    }
}

impl Session {
    /// Starts a game, or goes on with the paused one.
    pub fn go(self) {
        if self.is(Stage::Loading) || self.is_running() {
            return;
        }
        if self.is(Stage::Over) {
            self.new_game();
        }
        self.focus_field();
        if settings::is_inaudible(self.variant().cue) {
            return;
        }
        sound::wake(self.variant().cue);
        sound::wake_voice();
        self.resume_clock();
        if self.game.read().status() == Status::Repeating {
            self.play(Action::ShowAgain);
        }
        self.show_round(LEAD_IN_MS);
    }

    /// For a player who has forgotten the older steps during a pause.
    pub fn go_with_all_steps(self) {
        self.resume_clock();
        self.play(Action::ShowAll);
        self.go();
    }

    fn resume_clock(self) {
        let elapsed = self.game.read().elapsed_ms();
        self.origin.set_value(now() - f64::from(elapsed));
    }

    pub fn pause(self) {
        if self.is_running() {
            self.enter(Stage::Paused);
        } else if self.is(Stage::Over) {
            // Ends a playback.
            self.enter(Stage::Over);
        }
    }

    pub fn toggle_pause(self) {
        if self.is(Stage::Paused) {
            self.go();
        } else {
            self.pause();
        }
    }

    pub fn toggle_mute(self) {
        MUTED.set(!MUTED.get());
        sound::stop();
        sound::wake(self.variant().cue);
        if settings::is_inaudible(self.variant().cue) {
            self.pause();
        }
    }

    pub fn step_difficulty(self) {
        if self.is(Stage::Ready) && self.day.is_none() {
            settings::set_difficulty(settings::variant().next_difficulty());
        }
    }

    /// The button that had the focus is about to go.
    pub fn focus_field(self) {
        if let Some(field) = self.field.get_untracked() {
            let _ = field.focus();
        }
    }

    fn show_round(self, lead_in_ms: u32) {
        if self.game.read().status() == Status::Dealing {
            let first_length = look(|store| training_start(store, self.variant()));
            let deal = self.game.read().deal_from(first_length, fresh_seed());
            self.play(deal);
        }
        self.enter(Stage::Showing);
        let game = self.game.get();
        self.timer.start(async move {
            let lead_in_ms = lead_in_ms.max(self.status_ms());
            self.show(game.shown(), game.sequence().len(), lead_in_ms)
                .await;
            // The turn begins as the lamp goes dark, so that no quick press is lost.
            self.stage.set(Stage::Turn);
            self.count_down(self.status_ms()).await;
        });
    }

    /// Shows a sequence after the end of the game.
    pub fn play_back(self, steps: Vec<Pad>) {
        self.enter(Stage::Over);
        sound::wake(self.variant().cue);
        self.timer
            .start(async move { self.show(&steps, steps.len(), LEAD_IN_MS).await });
    }

    /// Lights `steps` at the tempo of a sequence of `length`.
    async fn show(self, steps: &[Pad], length: usize, lead_in_ms: u32) {
        let variant = self.variant();
        let narration = sound::narration(variant.cue);
        let tempo = Tempo::of(variant.speed, length, narration);
        let mut playback = Playback::new(steps, tempo);
        let start = now() + f64::from(lead_in_ms);
        let elapsed = || (now() - start).ceil() as u32;
        for flash in playback.flashes.clone() {
            sleep_until(start + f64::from(playback.due_on(flash))).await;
            playback.lit_at(elapsed());
            self.light(Some(flash.pad), false);
            sound::name_step(flash.pad, variant.cue);
            sleep_until(start + f64::from(playback.due_off(flash))).await;
            playback.dark_at(elapsed());
            self.light(None, false);
        }
        if narration.names_steps() {
            TimeoutFuture::new(tempo.dark).await;
        }
    }

    fn status_ms(self) -> u32 {
        sound::narration(self.variant().cue).status_ms()
    }

    fn light(self, lamp: Option<Pad>, is_pressed: bool) {
        if self.lights.get().lamp != lamp {
            sound::follow_lamp(lamp);
            self.lights.update(|lights| {
                lights.lamp = lamp;
                lights.is_pressed = is_pressed;
            });
        }
    }

    /// Runs the time limit for one press. A button that went down in time may be released late.
    async fn count_down(self, grace_ms: u32) {
        let is_repeating = self.game.read().status() == Status::Repeating;
        let Some(limit) = self.variant().ms_per_press().filter(|_| is_repeating) else {
            self.lights.write().time_left = None;
            return;
        };
        let deadline = now() + f64::from(grace_ms + limit);
        while now() < deadline || self.holds.read_value().held().is_some() {
            let left = ((deadline - now()) as u32).min(limit);
            self.lights.write().time_left = Some(left * 1000 / limit);
            TimeoutFuture::new(COUNTDOWN_TICK_MS).await;
        }
        self.answer(Action::TimeUp);
    }

    /// Applies something that happened to the buttons, and judges the presses that it completes.
    /// Before a game the buttons only light and sound.
    pub fn handle(self, change: &dyn Fn(&mut Holds)) {
        if !self.takes_presses() {
            return;
        }
        change(&mut self.holds.write_value());
        let held = self.holds.read_value().held();
        self.blink.cancel();
        self.light(held, true);
        let is_right = |pad| self.game.read().awaits(pad);
        let take_press = || self.holds.write_value().take_press(is_right);
        while let Some(pad) = take_press() {
            if self.is(Stage::Turn) {
                self.answer(Action::Press(pad));
            }
        }
    }

    /// A click without a press and release, such as a screen reader sends. The lamp blinks for it.
    pub fn click(self, pad: Pad) {
        if !self.takes_presses() {
            return;
        }
        self.handle(&|holds| holds.click(pad));
        if !self.is(Stage::Over) && !self.has_missed() {
            self.light(Some(pad), true);
            self.blink.start(async move {
                TimeoutFuture::new(BLINK_MS).await;
                let held = self.holds.read_value().held();
                self.light(held, true);
            });
        }
    }

    pub fn takes_presses(self) -> bool {
        self.is(Stage::Ready) || self.is(Stage::Turn)
    }

    fn answer(self, action: Action) {
        let was_adding = self.game.read().status() == Status::Adding;
        match self.play(action) {
            _ if was_adding => self.next_round(HAND_OVER_MS),
            Status::Dealing if self.has_missed() => self.next_round(AFTER_MISS_MS),
            Status::Dealing => self.next_round(NEXT_ROUND_MS),
            Status::Repeating | Status::Adding => self.timer.start(self.count_down(0)),
            Status::Won => self.end(true),
            Status::Lost(_) => self.end(false),
        }
    }

    fn next_round(self, after_ms: u32) {
        self.enter(Stage::BetweenRounds);
        let deadline = now() + f64::from(after_ms.max(self.status_ms()));
        self.timer.start(async move {
            if self.has_missed() {
                sound::buzz().await;
            }
            sleep_until(deadline).await;
            self.show_round(0);
        });
    }

    fn end(self, won: bool) {
        self.enter(Stage::Over);
        if won {
            self.timer.start(sound::fanfare());
        } else {
            self.timer.start(sound::buzz());
        }
    }
}
