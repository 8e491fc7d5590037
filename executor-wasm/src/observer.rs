//! Tells a test what each frame shows, since a canvas has no elements to look for.
//!
//! If the page defines `bloomObserver(json)` before the game starts, it is called twice a frame: with
//! what the session shows, and then with the buttons' bounds. Coordinates are in physical pixels.

use crate::page;
use bloom_session::{Session, panel::Label, screens::Screen};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::plugin::{Plugin, PluginContext, error::GameResult};
use fyrox::{graph::SceneGraph, gui::RenderMode};
use serde_json::{Map, Value, json};
use std::cell::Cell;

thread_local! {
    /// The screen last described. A name that is a button on one screen may be a caption on another.
    static SCREEN: Cell<Option<Screen>> = const { Cell::new(None) };
}

/// Returns what the session shows, as JSON.
pub(crate) fn describe(session: &Session, resolution: f32) -> String {
    let (layout, panel) = (session.layout(), session.panel());
    SCREEN.set(Some(panel.screen));
    let board = layout.board();
    let cells = board
        .cells()
        .map(|cell| (board.cell_name(cell), json!(layout.centre(cell).to_array())));
    let texts = |labels: &[(Label, String)]| -> Map<String, Value> {
        let named = labels
            .iter()
            .map(|(label, text)| (label.name().to_owned(), json!(text)));
        named.collect()
    };
    let chosen = panel.controls.iter().filter(|(_, state)| state.chosen);
    json!({
        "chosen": Vec::from_iter(chosen.map(|(control, _)| control.name())),
        "screen": panel.screen.as_ref(),
        "hasEntered": panel.opacity >= 1.0 && bloom_content::shipped::is_complete(),
        "isResting": session.is_resting(),
        "link": session.link(),
        "size": session.viewport().size.to_array(),
        "resolution": resolution,
        "radius": layout.radius(),
        "cells": Map::from_iter(cells),
        "labels": texts(&panel.labels),
        "rows": Vec::from_iter(panel.rows.iter().map(|row| texts(&row.labels))),
    })
    .to_string()
}

/// Reports the visible buttons' bounds. It runs after the game's plugin, once they are laid out.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
pub(crate) struct ButtonReporter;

impl Plugin for ButtonReporter {
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let visible = context
            .user_interfaces
            .iter()
            .filter(|ui| matches!(ui.render_mode, RenderMode::EveryFrame));
        let buttons = visible
            .flat_map(|ui| ui.linear_iter())
            .filter(|widget| {
                let is_button = |screen: Screen| screen.widgets().control(widget.name()).is_some();
                widget.is_globally_visible() && SCREEN.get().is_some_and(is_button)
            })
            .map(|widget| {
                let bounds = widget.screen_bounds();
                (
                    widget.name().to_owned(),
                    json!([bounds.x(), bounds.y(), bounds.w(), bounds.h()]),
                )
            });
        page::notify_observer(&json!({ "buttons": Map::from_iter(buttons) }).to_string());
        Ok(())
    }
}
