//! Lays a picture of the open `.ui` file, as the game would show it, over the viewport.

use crate::{design::thumbnail, widgets};
use bloom_content::theme::Theme;
use bloom_game::{theme_files::ThemeFiles, ui::Preview};
use bloom_session::{preview::ScreenState, screens::Screen};
use bloom_view::{Vec2, layout::Rect, viewport::Viewport};
use fyrox::core::{algebra::Vector2, color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::image::{ImageBuilder, ImageMessage};
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::style::{Style, resource::StyleResourceExt};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment};
use fyrox::gui::{border::BorderBuilder, brush::Brush};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::{engine::GraphicsContext, renderer::ui_renderer::UiRenderInfo};
use fyroxed_base::Editor;
use fyroxed_base::scene::{Selection, commands::ChangeSelectionCommand};
use fyroxed_base::ui_scene::{UiScene, selection::UiSelection};
use std::rc::Rc;

/// The margin around the picture, in pixels.
const BORDER: f32 = 12.0;
const SELECTED: Color = Color::opaque(80, 220, 255);

pub struct ScreenPreview {
    cover: Handle<UiNode>,
    image: Handle<UiNode>,
    /// The state's name, the size and the theme that the picture was last drawn for.
    drawn: Option<(&'static str, Vec2, Rc<Theme>)>,
    /// The widgets in the picture.
    shown: Option<Preview>,
}

/// The screen whose file is in front.
pub fn open_screen(editor: &Editor) -> Option<Screen> {
    open_tree(editor)?;
    let path = editor.scenes.current_scene_entry_ref().path.as_ref()?;
    path.file_stem()?.to_str()?.parse().ok()
}

/// The widget tree that is in front, whether a screen's or a prefab's.
pub fn open_tree(editor: &Editor) -> Option<&UserInterface> {
    let controller = editor.scenes.current_scene_controller_ref();
    Some(&controller.downcast_ref::<UiScene>()?.ui)
}

fn selected_widgets(editor: &Editor) -> &[Handle<UiNode>] {
    let selection = &editor.scenes.current_scene_entry_ref().selection;
    selection.as_ui().map_or(&[], |it| &it.widgets)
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
            shown: None,
        }
    }

    /// Makes the next update draw the picture again.
    pub fn invalidate(&mut self) {
        self.drawn = None;
    }

    /// Shows a state at a window size, or hides the preview. Fails if the game would refuse the screen.
    pub fn update(
        &mut self,
        editor: &mut Editor,
        chosen: Option<(&ScreenState, Vec2)>,
        theme: &Rc<Theme>,
        files: &ThemeFiles,
    ) -> Result<(), String> {
        let ui = editor.engine.user_interfaces.first();
        widgets::set_visible(ui, self.cover, chosen.is_some());
        let Some(((state, window), open)) = chosen
            .zip(open_tree(editor))
            .filter(|_| !files.is_loading())
        else {
            (self.drawn, self.shown) = (None, None);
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
        let preview = Preview::new(open.clone(), &state.panel);
        ui.send(self.image, WidgetMessage::Width(viewport.size.x));
        ui.send(self.image, WidgetMessage::Height(viewport.size.y));
        ui.send(self.image, WidgetMessage::Visibility(preview.is_ok()));
        let preview = self.shown.insert(preview?);
        preview.show(&state.panel, theme, files, viewport);
        let backdrop = thumbnail::Look::new(theme, &editor.engine.resource_manager).draw(
            &state.position,
            viewport.size,
            preview.stage(&state.panel),
        );
        let picture = draw(editor, preview, backdrop, viewport)?;
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.image, ImageMessage::Texture(picture));
        Ok(())
    }

    /// Selects the widget under a click: a prefab's instance first, and then what is inside it.
    pub fn handle_message(&self, message: &UiMessage, editor: &Editor) -> Option<()> {
        let &WidgetMessage::MouseDown {
            pos,
            button: MouseButton::Left,
        } = message.data()?
        else {
            return None;
        };
        let open = open_tree(editor).filter(|_| message.destination() == self.image)?;
        let mut hit = self
            .shown
            .as_ref()?
            .widgets_at(Vec2::new(pos.x, pos.y) - self.corner(editor));
        // The rows that the game makes are not in the file.
        hit.retain(|&it| open.is_valid_handle(it));
        let is_whole = |&it: &Handle<UiNode>| {
            open.node(it).resource.is_none() || open.node(it).is_resource_instance_root
        };
        let parts = &hit[hit.iter().rposition(is_whole)?..];
        let selected = parts
            .iter()
            .position(|it| selected_widgets(editor).contains(it));
        let next = parts[selected.map_or(0, |it| (it + 1) % parts.len())];
        let selection = Selection::new(UiSelection::single_or_empty(next));
        editor
            .message_sender
            .do_command(ChangeSelectionCommand::new(selection));
        Some(())
    }

    /// Each widget in the picture, with where it lies in the editor's window.
    pub fn places(&self, editor: &Editor) -> Vec<(&str, Vec2)> {
        let (Some(shown), corner) = (&self.shown, self.corner(editor)) else {
            return Vec::new();
        };
        let widgets = shown.ui.pair_iter();
        Vec::from_iter(widgets.filter_map(|(handle, it)| {
            Some((it.name(), corner + shown.place_of(handle)?.centre()))
        }))
    }

    fn corner(&self, editor: &Editor) -> Vec2 {
        let corner = editor
            .engine
            .user_interfaces
            .first()
            .node(self.image)
            .screen_position();
        Vec2::new(corner.x, corner.y)
    }
}

/// Renders the widgets to a texture, over a backdrop and with a frame around each selected one.
fn draw(
    editor: &mut Editor,
    preview: &mut Preview,
    backdrop: Option<TextureResource>,
    viewport: Viewport,
) -> Result<Option<TextureResource>, String> {
    let selected = selected_widgets(editor).iter();
    let selected = Vec::from_iter(selected.filter_map(|&it| preview.place_of(it)));
    let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context else {
        return Ok(None);
    };
    let (ui, size) = (&mut preview.ui, viewport.size);
    let placed = |place: Rect| {
        let [corner, size] = [place.corner, place.size].map(|it| it / viewport.widget_scale());
        WidgetBuilder::new()
            .with_desired_position(Vector2::new(corner.x, corner.y))
            .with_width(size.x)
            .with_height(size.y)
    };
    let backdrop = ImageBuilder::new(placed(Rect::around(size / 2.0, size)))
        .with_sync_with_texture_size(false)
        .with_opt_texture(backdrop)
        .build(&mut ui.build_ctx());
    ui.send(backdrop, WidgetMessage::LinkWithReverse(ui.root()));
    for place in selected {
        let frame = placed(place)
            .with_foreground(Brush::Solid(SELECTED).into())
            .with_background(Brush::Solid(Color::TRANSPARENT).into());
        BorderBuilder::new(frame)
            .with_stroke_thickness(Thickness::uniform(2.0).into())
            .build(&mut ui.build_ctx());
    }
    while ui.poll_message().is_some() {}
    ui.update(Vector2::new(size.x, size.y), 0.0, &Default::default());

    let target = TextureResource::new_render_target(size.x as u32, size.y as u32);
    let drawn = graphics.renderer.render_ui(UiRenderInfo {
        ui,
        render_target: Some(target.clone()),
        clear_color: Color::BLACK,
        resource_manager: &editor.engine.resource_manager,
    });
    // The renderer would keep a frame buffer for each picture.
    graphics.renderer.ui_frame_buffers.remove(&target.key());
    drawn.map_err(|error| error.to_string())?;
    Ok(Some(target))
}
