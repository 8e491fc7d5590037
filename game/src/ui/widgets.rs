//! The game's own widgets. The stock ones have hard edges, and one layout for every window.

mod caption;
mod emblem;
mod flex;
mod icon;
mod lead_chart;
mod lettering;
mod lines;
mod materials;
mod mesh;
mod pen;
mod plate;
mod score_bar;
mod stamps;
mod tags;
mod thumbnail;

pub use caption::{Caption, Ink};
pub use emblem::Emblem;
pub use flex::{Fill, Flex, Flow};
pub use icon::Icon;
pub use lead_chart::LeadChart;
pub use plate::{Plate, Role};
pub use score_bar::ScoreBar;
pub use tags::Tags;
pub use thumbnail::Thumbnail;

/// Gives a struct with a `widget` field what the engine asks of every widget. The size and the
/// fields are those of one that a designer creates, so that it can be seen at once.
macro_rules! widget_boilerplate {
    ($widget:ident $(, [$width:literal, $height:literal])? $(, $field:ident: $value:expr)*) => {
        fyrox::gui::define_widget_deref!($widget);

        impl fyrox::graph::constructor::ConstructorProvider<UiNode, UserInterface> for $widget {
            fn constructor()
            -> fyrox::graph::constructor::GraphNodeConstructor<UiNode, UserInterface> {
                fyrox::graph::constructor::GraphNodeConstructor::new::<Self>()
                    .with_variant(stringify!($widget), |ui| {
                        let builder =
                            fyrox::gui::widget::WidgetBuilder::new().with_name(stringify!($widget));
                        $(let builder = builder.with_width($width).with_height($height);)?
                        let widget = builder.build(&ui.build_ctx());
                        #[allow(clippy::needless_update, reason = "some widgets give every field")]
                        let new = Self {
                            widget,
                            $($field: $value,)*
                            ..Self::default()
                        };
                        ui.build_ctx().add_node(UiNode::new(new)).into()
                    })
                    .with_group("Bloom")
            }
        }
    };
}

use widget_boilerplate;

/// What every widget's file imports.
mod prelude {
    pub(super) use super::widget_boilerplate;
    pub(super) use bloom_session::Vec2;
    pub(super) use fyrox::{
        core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
        gui::{
            Control, UiNode, UserInterface, draw::DrawingContext, message::UiMessage,
            widget::Widget,
        },
    };
}
