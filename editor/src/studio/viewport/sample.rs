//! A piece of a real screen, laid over the viewport, to judge a theme's menu colours by.

use crate::studio::shelf::Designs;
use bloom_content::Library;
use bloom_session::{Control, Host, Intent, Panel, Session};
use fyrox::{
    core::{algebra::Matrix3, futures::executor::block_on, log::Log, pool::Handle},
    graph::SceneGraph,
    gui::{HorizontalAlignment, Thickness, UiNode, UserInterface, widget::WidgetMessage},
};
use fyroxed_base::Editor;

const MENU: &str = "data/ui/setup.ui";
/// The widget that is copied.
const PART: &str = "Choices";
const SCALE: f32 = 0.7;

#[derive(Default)]
pub struct MenuSample {
    /// Nothing until it is first wanted, and then the copy, if one could be made.
    copy: Option<Option<(Handle<UiNode>, Panel)>>,
}

impl MenuSample {
    /// Shows it in the theme in hand, or hides it. Returns the share of the viewport's width that it takes.
    pub fn show(&mut self, editor: &mut Editor, designs: Option<&Designs>) -> f32 {
        if let (None, Some(designs)) = (&self.copy, designs) {
            self.copy = Some(
                copy(editor, &designs.folder.library)
                    .inspect_err(|cause| Log::warn(format!("{MENU}: {cause}")))
                    .ok(),
            );
        }
        let Some(Some((root, panel))) = &self.copy else {
            return 0.0;
        };
        let ui = editor.engine.user_interfaces.first_mut();
        let Some(designs) = designs else {
            if ui.node(*root).visibility() {
                ui.send(*root, WidgetMessage::Visibility(false));
            }
            return 0.0;
        };
        bloom_game::ui::show(ui, *root, panel, &designs.theme.value());
        (ui.node(*root).screen_bounds().w()
            / SCALE
            / editor.scene_viewer.frame_bounds(ui).w().max(1.0))
        .min(0.6)
    }
}

fn copy(editor: &mut Editor, library: &Library) -> Result<(Handle<UiNode>, Panel), String> {
    let engine = &mut editor.engine;
    let (widgets, types) = (
        engine.widget_constructors.clone(),
        engine.dyn_type_constructors.clone(),
    );
    let loading =
        UserInterface::load_from_file(MENU, widgets, types, engine.resource_manager.clone());
    let (menu, _) = block_on(loading).map_err(|error| error.to_string())?;
    let (part, _) = menu
        .find_by_name_from_root(PART)
        .ok_or(format!("it has no widget named {PART}"))?;

    let ui = engine.user_interfaces.first_mut();
    let (root, _) = menu.copy_node_to(part, ui, &mut |_, _, _| {});
    // The engine scales its bounds twice, and would cut it off at those.
    ui.node_mut(root).clip_to_bounds.set_value_silent(false);
    ui.send(
        root,
        WidgetMessage::LinkWith(editor.scene_viewer.frame().to_base()),
    );
    ui.send(
        root,
        WidgetMessage::LayoutTransform(Matrix3::new_scaling(SCALE)),
    );
    ui.send(
        root,
        WidgetMessage::HorizontalAlignment(HorizontalAlignment::Right),
    );
    ui.send(root, WidgetMessage::Margin(Thickness::right(16.0)));
    ui.send(root, WidgetMessage::HitTestVisibility(false));

    let mut session =
        Session::new(library.clone(), Host::DESKTOP, 0).map_err(|error| error.to_string())?;
    session.handle(Intent::Use(Control::named("Options")));
    Ok((root, session.panel()))
}
