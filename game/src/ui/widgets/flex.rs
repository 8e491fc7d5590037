//! A row or a column, whichever suits the window.

use super::prelude::*;
use bloom_session::Form;
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    graph::SceneGraph,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// How a [`Flex`] lies in one form of window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d16")]
pub struct Flow {
    /// A row, rather than a column.
    pub across: bool,
    /// Its width, where there is room for it. 0 leaves that to its parent.
    #[reflect(min_value = 0.0)]
    pub width: f32,
    /// Its height, where there is room for it. 0 leaves that to its children.
    #[reflect(min_value = 0.0)]
    pub height: f32,
    /// The space between its children. Below 0 they overlap.
    pub gap: f32,
    /// The space around its children.
    #[reflect(min_value = 0.0)]
    pub padding: f32,
}

/// Which children of a [`Flex`] take its spare room.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d17")]
pub enum Fill {
    /// None: they keep their size, and gather in the middle.
    #[default]
    None,
    /// The child with this index, counted from 0.
    Child(u32),
    /// In a row, all of them, in equal shares.
    Equally,
}

/// Lays its visible children out in a row or a column, with a flow for each form of window.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d18")]
pub struct Flex {
    /// It draws nothing itself.
    pub widget: Widget,
    /// On a phone held upright.
    pub tall: Flow,
    /// On a desktop, and in the editor.
    pub wide: Flow,
    /// On a phone on its side.
    pub short: Flow,
    /// Which children take the spare room.
    pub fill: Fill,
    /// The window's form, which the game sets.
    #[visit(skip)]
    #[reflect(hidden)]
    pub form: Form,
}

widget_boilerplate!(Flex);

impl Flow {
    /// The axis that children follow each other along, and the other one.
    fn axes(&self) -> (usize, usize) {
        if self.across { (0, 1) } else { (1, 0) }
    }

    fn inside(&self, outer: Vector2<f32>) -> Vector2<f32> {
        let limited = |side: f32, limit: f32| if limit > 0.0 { side.min(limit) } else { side };
        outer.zip_map(&Vector2::new(self.width, self.height), |side, limit| {
            (limited(side, limit) - 2.0 * self.padding).max(0.0)
        })
    }
}

impl Flex {
    fn flow(&self) -> Flow {
        match self.form {
            Form::Tall => self.tall,
            Form::Wide => self.wide,
            Form::Short => self.short,
        }
    }

    /// The visible children, each with whether it takes spare room.
    fn members(&self, ui: &UserInterface) -> Vec<(Handle<UiNode>, bool)> {
        let fills = |index: usize| match self.fill {
            Fill::None => false,
            Fill::Child(child) => child as usize == index,
            Fill::Equally => self.flow().across,
        };
        let members = self
            .children()
            .iter()
            .enumerate()
            .map(|(index, &child)| (child, fills(index)));
        members
            .filter(|&(child, _)| ui.node(child).visibility())
            .collect()
    }

    /// The length that the measured children and the gaps take, and what each filling child gets.
    fn taken_and_share(
        &self,
        ui: &UserInterface,
        members: &[(Handle<UiNode>, bool)],
        room: f32,
    ) -> (f32, f32) {
        let flow = self.flow();
        let fixed = members.iter().filter(|(_, fills)| !fills);
        let lengths: f32 = fixed
            .clone()
            .map(|&(child, _)| ui.node(child).desired_size()[flow.axes().0])
            .sum();
        let taken = lengths + flow.gap * members.len().saturating_sub(1) as f32;
        (
            taken,
            (room - taken).max(0.0) / (members.len() - fixed.count()).max(1) as f32,
        )
    }
}

impl Control for Flex {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let (flow, members) = (self.flow(), self.members(ui));
        let ((along, across), inside) = (flow.axes(), flow.inside(available));
        for &(child, _) in members.iter().filter(|(_, fills)| !fills) {
            ui.measure_node(child, inside);
        }
        let (taken, share) = self.taken_and_share(ui, &members, inside[along]);
        let mut desired = Vector2::zeros();
        desired[along] = taken;
        for &(child, fills) in &members {
            if fills {
                let mut room = inside;
                room[along] = share;
                ui.measure_node(child, room);
                desired[along] += ui.node(child).desired_size()[along];
            }
            desired[across] = f32::max(desired[across], ui.node(child).desired_size()[across]);
        }
        if flow.width > 0.0 {
            desired.x = inside.x;
        }
        if flow.height > 0.0 {
            desired.y = inside.y;
        }
        desired.add_scalar(2.0 * flow.padding)
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        let (flow, members) = (self.flow(), self.members(ui));
        let (along, inside) = (flow.axes().0, flow.inside(size));
        let (taken, share) = self.taken_and_share(ui, &members, inside[along]);
        let mut position = (size - inside) / 2.0;
        if !members.iter().any(|&(_, fills)| fills) {
            position[along] += (inside[along] - taken).max(0.0) / 2.0;
        }
        for (child, fills) in members {
            let mut room = inside;
            room[along] = if fills {
                share
            } else {
                ui.node(child).desired_size()[along]
            };
            ui.arrange_node(
                child,
                &Rect {
                    position,
                    size: room,
                },
            );
            position[along] += room[along] + flow.gap;
        }
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
