//! A widget tree in a few lines: what is particular to each widget, and no more.

use bloom_game::ui::Thumbnail;
use bloom_game::ui::{Caption, Emblem, Fill, Flex, Flow, Icon, LeadChart, Plate, ScoreBar, Tags};
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT};
use fyrox::gui::screen::{Screen, ScreenBuilder};
use fyrox::gui::{Thickness, UiNode, UserInterface, widget::WidgetBuilder};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One widget. Enums are spelt as in the Inspector.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub name: String,
    pub kind: Kind,
    /// Width and height. 0 leaves a side to the layout.
    #[serde(skip_serializing_if = "is_default")]
    pub size: (f32, f32),
    /// The margins at the left, top, right and bottom.
    #[serde(skip_serializing_if = "is_default")]
    pub margin: (f32, f32, f32, f32),
    /// The horizontal and the vertical alignment. An empty one means `Stretch`.
    #[serde(skip_serializing_if = "is_default")]
    pub align: (String, String),
    #[serde(skip_serializing_if = "is_default")]
    pub children: Vec<Part>,
}

/// A flow: whether it is a row, and its width, height, gap and padding.
pub type Measures = (bool, f32, f32, f32, f32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// The window.
    #[default]
    Screen,
    Flex {
        tall: Measures,
        wide: Measures,
        short: Measures,
        #[serde(with = "FillInOutline")]
        fill: Fill,
    },
    Plate {
        role: String,
        rounding: f32,
    },
    Caption {
        text: String,
        size: f32,
        bold: bool,
        lines: u32,
        align: String,
        ink: String,
    },
    Icon {
        path: String,
        line: f32,
    },
    Emblem {
        azure: bool,
    },
    ScoreBar,
    LeadChart,
    Thumbnail,
    Tags,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Fill")]
enum FillInOutline {
    #[serde(rename = "Nothing")]
    None,
    Child(u32),
    Equally,
}

fn parse<T: FromStr + Default>(word: &str) -> Result<T, String> {
    match word {
        "" => Ok(T::default()),
        _ => word.parse().map_err(|_| format!("unknown value `{word}`")),
    }
}

/// A value's name, or an empty text for the default.
fn spell<T: AsRef<str> + Default + PartialEq>(value: T) -> String {
    Some(value)
        .filter(|value| !is_default(value))
        .map_or_else(String::new, |value| value.as_ref().into())
}

fn flow((across, width, height, gap, padding): Measures) -> Flow {
    Flow {
        across,
        width,
        height,
        gap,
        padding,
    }
}

fn measures(flow: Flow) -> Measures {
    (flow.across, flow.width, flow.height, flow.gap, flow.padding)
}

/// A widget of a kind that needs nothing but what every widget has.
macro_rules! plain {
    ($kind:ident, $widget:expr) => {{
        let mut node = $kind::default();
        node.widget = $widget;
        UiNode::new(node)
    }};
}

impl Part {
    pub fn build(&self, ui: &mut UserInterface) -> Result<Handle<UiNode>, String> {
        let children: Result<Vec<_>, _> =
            self.children.iter().map(|child| child.build(ui)).collect();
        let built = self.build_with_children(children?, ui);
        built.map_err(|cause| format!("{}: {cause}", self.name))
    }

    fn build_with_children(
        &self,
        children: Vec<Handle<UiNode>>,
        ui: &mut UserInterface,
    ) -> Result<Handle<UiNode>, String> {
        let side = |side: f32| if side > 0.0 { side } else { f32::NAN };
        let (left, top, right, bottom) = self.margin;
        let builder = WidgetBuilder::new()
            .with_name(&self.name)
            .with_width(side(self.size.0))
            .with_height(side(self.size.1))
            .with_margin(Thickness {
                left,
                top,
                right,
                bottom,
            })
            .with_horizontal_alignment(parse(&self.align.0)?)
            .with_vertical_alignment(parse(&self.align.1)?)
            // The tags stand anywhere in the window.
            .with_clip_to_bounds(self.kind != Kind::Tags)
            .with_children(children);
        let context = &mut ui.build_ctx();
        let font = |bold| Some((if bold { &BUILT_IN_BOLD } else { &BUILT_IN_FONT }).resource());
        let node = match self.kind.clone() {
            Kind::Screen => return Ok(ScreenBuilder::new(builder).build(context).to_base()),
            Kind::Flex {
                tall,
                wide,
                short,
                fill,
            } => UiNode::new(Flex {
                widget: builder.build(context),
                tall: flow(tall),
                wide: flow(wide),
                short: flow(short),
                fill,
                ..Flex::default()
            }),
            Kind::Plate { role, rounding } => UiNode::new(Plate {
                widget: builder.build(context),
                role: parse(&role)?,
                rounding,
                ..Plate::default()
            }),
            Kind::Caption {
                text,
                size,
                bold,
                lines,
                align,
                ink,
            } => UiNode::new(Caption {
                widget: builder.build(context),
                text,
                font: font(bold),
                size,
                alignment: parse(&align)?,
                most_lines: lines,
                ink: parse(&ink)?,
            }),
            Kind::Icon { path, line } => UiNode::new(Icon {
                widget: builder.build(context),
                path,
                line_width: line,
            }),
            Kind::Emblem { azure } => UiNode::new(Emblem {
                widget: builder.build(context),
                is_azure: azure,
                ..Emblem::default()
            }),
            Kind::ScoreBar => plain!(ScoreBar, builder.build(context)),
            Kind::LeadChart => plain!(LeadChart, builder.build(context)),
            Kind::Thumbnail => plain!(Thumbnail, builder.build(context)),
            Kind::Tags => {
                let mut tags = Tags::default();
                tags.widget = builder.build(context);
                tags.font = font(true);
                UiNode::new(tags)
            }
        };
        Ok(context.add_node(node))
    }
}

/// The outline of a widget's children.
pub fn read(ui: &UserInterface, parent: Handle<UiNode>) -> Result<Vec<Part>, String> {
    let part = |&handle: &Handle<UiNode>| {
        let widget = ui.node(handle);
        let side = |side: f32| if side.is_nan() { 0.0 } else { side };
        let margin = widget.margin();
        let unknown = || format!("an outline has no word for the widget {:?}", widget.name());
        Ok(Part {
            name: widget.name().to_owned(),
            kind: kind_of(widget).ok_or_else(unknown)?,
            size: (side(widget.width()), side(widget.height())),
            margin: (margin.left, margin.top, margin.right, margin.bottom),
            align: (
                spell(widget.horizontal_alignment()),
                spell(widget.vertical_alignment()),
            ),
            children: read(ui, handle)?,
        })
    };
    ui.node(parent).children().iter().map(part).collect()
}

fn kind_of(widget: &UiNode) -> Option<Kind> {
    Some(if let Some(flex) = widget.cast::<Flex>() {
        Kind::Flex {
            tall: measures(flex.tall),
            wide: measures(flex.wide),
            short: measures(flex.short),
            fill: flex.fill,
        }
    } else if let Some(plate) = widget.cast::<Plate>() {
        Kind::Plate {
            role: spell(plate.role),
            rounding: plate.rounding,
        }
    } else if let Some(caption) = widget.cast::<Caption>() {
        Kind::Caption {
            text: caption.text.clone(),
            size: caption.size,
            bold: caption.font == Some(BUILT_IN_BOLD.resource()),
            lines: caption.most_lines,
            align: spell(caption.alignment),
            ink: spell(caption.ink),
        }
    } else if let Some(icon) = widget.cast::<Icon>() {
        Kind::Icon {
            path: icon.path.clone(),
            line: icon.line_width,
        }
    } else if let Some(emblem) = widget.cast::<Emblem>() {
        Kind::Emblem {
            azure: emblem.is_azure,
        }
    } else {
        let plain = [
            (widget.cast::<Screen>().is_some(), Kind::Screen),
            (widget.cast::<ScoreBar>().is_some(), Kind::ScoreBar),
            (widget.cast::<LeadChart>().is_some(), Kind::LeadChart),
            (widget.cast::<Thumbnail>().is_some(), Kind::Thumbnail),
            (widget.cast::<Tags>().is_some(), Kind::Tags),
        ];
        plain.into_iter().find(|(is_kind, _)| *is_kind)?.1
    })
}
