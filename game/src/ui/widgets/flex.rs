//! A row or a column, whichever suits the window.

use super::{Caption, List, Plate, prelude::*};
use bloom_session::screens::Widgets;
use bloom_view::viewport::Form;
use fyrox::core::{algebra::Vector2, math::Rect, pool::Handle};
use fyrox::graph::SceneGraph;

/// How a [`Flex`] is laid out in one form of window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d16")]
#[visit(optional)]
pub struct Flow {
    /// Whether the children form a row, rather than a column.
    pub across: bool,
    /// The width, where there is room for it. 0 leaves it to the parent.
    #[reflect(min_value = 0.0)]
    pub width: f32,
    /// The height, where there is room for it. 0 leaves it to the children.
    #[reflect(min_value = 0.0)]
    pub height: f32,
    /// The space between the children. Below 0 they overlap.
    pub gap: f32,
    /// The space around the children.
    #[reflect(min_value = 0.0)]
    pub padding: f32,
    /// How much the gap and the padding grow in a window with height to spare. At 1 they double.
    #[reflect(min_value = 0.0)]
    pub loosens: f32,
    /// Whether this flex takes the spare room of the flex that it lies in, as does a plate around it.
    pub grows: bool,
    /// Whether the children share the room equally.
    pub equal: bool,
    /// Whether the last child comes first.
    pub reversed: bool,
    /// Whether the flex is left out, with all that is in it.
    pub hidden: bool,
}

/// Which children took a flex's spare room, in the files of releases that named them by position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub(in crate::ui) enum ReleasedFill {
    #[default]
    None,
    Child(u32),
    Equally,
}

/// A field that is read from the files that have it, and never written.
#[derive(Clone, Debug, Default)]
pub(in crate::ui) struct ReadOnly(pub Option<ReleasedFill>);

impl Visit for ReadOnly {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if visitor.is_reading() {
            let mut fill = ReleasedFill::default();
            self.0 = fill.visit(name, visitor).is_ok().then_some(fill);
        }
        Ok(())
    }
}

/// Lays its visible children out in a row or a column, with a flow for each form of window.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d18")]
pub struct Flex {
    /// The flow on a phone held upright.
    pub tall: InheritableVariable<Flow>,
    /// The flow on a desktop, and in the editor.
    pub wide: InheritableVariable<Flow>,
    /// The flow on a phone on its side.
    pub short: InheritableVariable<Flow>,
    #[reflect(hidden)]
    pub(in crate::ui) fill: ReadOnly,
    /// The window's form, which the game sets.
    #[visit(skip)]
    #[reflect(hidden)]
    pub form: Form,
    /// The window's spare height from 0 to 1, which the game sets.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) spare_height: f32,
    /// The child that the theme has moved, and whether it comes first rather than last.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) moved: Option<(Handle<UiNode>, bool)>,
    /// A flex draws nothing itself.
    pub widget: Widget,
}

impl_creatable_widget!(Flex);

impl Flow {
    /// The axis that children follow each other along, and the other one.
    fn axes(&self) -> (usize, usize) {
        if self.across { (0, 1) } else { (1, 0) }
    }

    /// The room for the children, inside the padding.
    fn inside(&self, outer: Vector2<f32>) -> Vector2<f32> {
        let limited = |side: f32, limit: f32| if limit > 0.0 { side.min(limit) } else { side };
        outer.zip_map(&Vector2::new(self.width, self.height), |side, limit| {
            (limited(side, limit) - 2.0 * self.padding).max(0.0)
        })
    }
}

/// A gap or a padding in a window with this much spare height. It grows by whole units, which keeps edges sharp.
pub(super) fn loosened(space: f32, loosens: f32, spare_height: f32) -> f32 {
    space + (space * loosens * spare_height).round()
}

/// Whether a widget takes the spare room of a flex. It says so itself, so that it may lie anywhere.
fn grows(ui: &UserInterface, widget: &UiNode) -> bool {
    let has_growing_child = || widget.children().iter().any(|&it| grows(ui, ui.node(it)));
    match widget.cast::<Flex>() {
        _ if widget.name() == Widgets::STAGE => true,
        Some(flex) => flex.flow().grows,
        None if widget.cast::<Plate>().is_some() => has_growing_child(),
        None => widget.cast::<List>().is_some(),
    }
}

impl Flex {
    /// The flow for the window's form and height.
    pub(in crate::ui) fn flow(&self) -> Flow {
        let flow = match self.form {
            Form::Tall => *self.tall,
            Form::Wide => *self.wide,
            Form::Short => *self.short,
        };
        let loosened = |space| loosened(space, flow.loosens, self.spare_height);
        Flow {
            gap: loosened(flow.gap),
            padding: loosened(flow.padding),
            ..flow
        }
    }

    /// The visible children in the order shown, each with whether it takes spare room.
    fn members(&self, ui: &UserInterface) -> Vec<(Handle<UiNode>, bool)> {
        let flow = self.flow();
        let visible = self
            .children()
            .iter()
            .filter(|&&child| ui.node(child).visibility());
        let mut members =
            Vec::from_iter(visible.map(|&child| (child, flow.equal || grows(ui, ui.node(child)))));
        if flow.reversed {
            members.reverse();
        }
        if let Some((moved, is_first)) = self.moved {
            members.sort_by_key(|&(child, _)| (child == moved) != is_first);
        }
        members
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
        let filling = members.iter().filter(|(_, fills)| *fills);
        let mut least =
            Vec::from_iter(filling.map(|&(child, _)| ui.node(child).min_size()[flow.axes().0]));
        least.sort_by(f32::total_cmp);
        // A child whose least size is above the share takes the difference from the others.
        let mut spare = room - taken;
        while let [_, .., largest] = least[..]
            && largest * least.len() as f32 > spare
        {
            spare -= largest;
            least.pop();
        }
        (taken, spare.max(0.0) / least.len().max(1) as f32)
    }
}

impl Control for Flex {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let (flow, members) = (self.flow(), self.members(ui));
        let ((along, across), inside) = (flow.axes(), flow.inside(available));
        // Texts come last and get what is left, since they can shrink to fit.
        let mut fixed = Vec::from_iter(members.iter().filter(|(_, fills)| !fills).map(|it| it.0));
        let is_text = |child| ui.node(child).cast::<Caption>().is_some();
        fixed.sort_by_key(|&child| is_text(child));
        let mut left = inside;
        left[along] -= flow.gap * members.len().saturating_sub(1) as f32;
        for child in fixed {
            ui.measure_node(child, if is_text(child) { left } else { inside });
            left[along] = (left[along] - ui.node(child).desired_size()[along]).max(0.0);
        }
        let (taken, share) = self.taken_and_share(ui, &members, inside[along]);
        let mut desired = Vector2::zeros();
        desired[along] = taken;
        for &(child, fills) in &members {
            if fills {
                let mut room = inside;
                room[along] = share.max(ui.node(child).min_size()[along]);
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
            let (mut size, desired) = (inside, ui.node(child).desired_size());
            size[along] = match fills {
                true => share.max(ui.node(child).min_size()[along]),
                false => desired[along],
            };
            ui.arrange_node(child, &Rect { position, size });
            position[along] += size[along] + flow.gap;
        }
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
