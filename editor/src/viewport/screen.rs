//! Lays a picture of the open `.ui` file, as the game would show it, over the viewport.

use crate::{design::thumbnail, widgets};
use bloom_content::theme::Theme;
use bloom_session::{preview::ScreenState, screens::Screen};
use bloom_view::{Vec2, viewport::Viewport};
use fyrox::core::{algebra::Vector2, color::Color, pool::Handle};
use fyrox::gui::border::BorderBuilder;
use fyrox::gui::image::{ImageBuilder, ImageMessage};
use fyrox::gui::style::{Style, resource::StyleResourceExt};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{HorizontalAlignment, UiNode, UserInterface, VerticalAlignment};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::{engine::GraphicsContext, renderer::ui_renderer::UiRenderInfo};
use fyroxed_base::{Editor, ui_scene::UiScene};
use std::rc::Rc;

/// The margin around the picture, in pixels.
const BORDER: f32 = 12.0;

pub struct ScreenPreview {
    cover: Handle<UiNode>,
    image: Handle<UiNode>,
    /// The state's name, the size and the theme that the picture was last drawn for.
    drawn: Option<(&'static str, Vec2, Rc<Theme>)>,
}

/// The screen whose file is in front.
pub fn open_screen(editor: &Editor) -> Option<Screen> {
    let entry = editor.scenes.current_scene_entry_ref();
    entry.controller.downcast_ref::<UiScene>()?;
    entry.path.as_ref()?.file_stem()?.to_str()?.parse().ok()
}

impl ScreenPreview {
    pub fn new(ui: &mut UserInterface, frame: Handle<UiNode>) -> Self {
        let context = &mut ui.build_ctx();
        let image = WidgetBuilder::new()
            .with_name("ScreenPreview")
            .with_horizontal_alignment(HorizontalAlignment::Center)
            .with_vertical_alignment(VerticalAlignment::Center);
        let image = ImageBuilder::new(image)
            .with_flip(true)
            .with_sync_with_texture_size(false);
        let image = image.build(context).to_base();
        let cover = WidgetBuilder::new()
            .with_visibility(false)
            .with_background(context.style.property(Style::BRUSH_DARK))
            .with_child(image);
        let cover = BorderBuilder::new(cover).build(context).to_base();
        ui.send(cover, WidgetMessage::LinkWith(frame));
        Self {
            cover,
            image,
            drawn: None,
        }
    }

    /// Makes the next update draw the picture again.
    pub fn invalidate(&mut self) {
        self.drawn = None;
    }

    /// Shows a state at a window size, or hides the preview. Fails if the game would refuse it.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        chosen: Option<(&ScreenState, Vec2)>,
        theme: &Rc<Theme>,
    ) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        widgets::set_visible(ui, self.cover, chosen.is_some());
        let Some((state, window)) = chosen else {
            self.invalidate();
            return Ok(());
        };
        let frame = editor.scene_viewer.frame_bounds(ui).size;
        let room = (Vec2::new(frame.x, frame.y) - 2.0 * BORDER).max(Vec2::splat(64.0));
        let scale = (room / window).min_element();
        let viewport = Viewport::new((window * scale).round(), scale);
        let subject = Some((state.name, viewport.size, theme.clone()));
        if std::mem::replace(&mut self.drawn, subject) == self.drawn {
            return Ok(());
        }
        let picture = draw(editor, state, theme, viewport);
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.image, WidgetMessage::Width(viewport.size.x));
        ui.send(self.image, WidgetMessage::Height(viewport.size.y));
        ui.send(self.image, WidgetMessage::Visibility(picture.is_ok()));
        ui.send(self.image, ImageMessage::Texture(picture?));
        Ok(())
    }
}

/// Renders the open `.ui` file to a texture. It uses a copy, since showing a state changes widgets.
fn draw(
    editor: &mut Editor,
    state: &ScreenState,
    theme: &Theme,
    viewport: Viewport,
) -> Result<Option<TextureResource>, String> {
    let open = editor
        .scenes
        .current_scene_controller_ref()
        .downcast_ref::<UiScene>();
    let (Some(open), GraphicsContext::Initialized(graphics)) =
        (open, &mut editor.engine.graphics_context)
    else {
        return Ok(None);
    };
    let (mut ui, size) = (open.ui.clone(), viewport.size);
    let stage = bloom_game::ui::preview(&mut ui, &state.panel, theme, viewport)?;
    let extent = size / viewport.widget_scale();
    let backdrop = ImageBuilder::new(
        WidgetBuilder::new()
            .with_width(extent.x)
            .with_height(extent.y),
    )
    .with_sync_with_texture_size(false)
    .with_opt_texture(thumbnail::draw(&state.position, theme, size, stage))
    .build(&mut ui.build_ctx());
    ui.send(backdrop, WidgetMessage::LinkWithReverse(ui.root()));
    while ui.poll_message().is_some() {}
    ui.update(Vector2::new(size.x, size.y), 0.0, &Default::default());

    let target = TextureResource::new_render_target(size.x as u32, size.y as u32);
    let drawn = graphics.renderer.render_ui(UiRenderInfo {
        ui: &ui,
        render_target: Some(target.clone()),
        clear_color: Color::BLACK,
        resource_manager: &editor.engine.resource_manager,
    });
    // The renderer would keep a frame buffer for each picture.
    graphics.renderer.ui_frame_buffers.remove(&target.key());
    drawn.map_err(|error| error.to_string())?;
    Ok(Some(target))
}
