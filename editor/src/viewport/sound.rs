//! Plays a theme's sounds in a scene of its own, so that the one being edited stays as it is.

use bloom_content::theme::Theme;
use bloom_game::{audio::Audio, theme_files::ThemeFiles, workarounds::stock_passes};
use bloom_view::sound::{SoundCommand, Voice};
use fyrox::scene::{Scene, base::BaseBuilder, sound::SoundBuilder};
use fyrox::{core::pool::Handle, engine::Engine};
use strum::IntoEnumIterator;

pub struct SoundPreview {
    scene: Handle<Scene>,
    audio: Audio,
}

impl SoundPreview {
    pub fn new(engine: &mut Engine) -> Self {
        let mut scene = Scene::new();
        stock_passes::shrink_target(&mut scene);
        for voice in Voice::iter() {
            SoundBuilder::new(BaseBuilder::new().with_name(voice.as_ref())).build(&mut scene.graph);
        }
        let audio = Audio::new(&scene.graph).expect("every voice has just been given its node");
        Self {
            scene: engine.scenes.add(scene),
            audio,
        }
    }

    pub fn play(
        &mut self,
        engine: &mut Engine,
        theme: &Theme,
        files: &ThemeFiles,
        command: &SoundCommand,
    ) {
        let graph = &mut engine.scenes[self.scene].graph;
        self.audio.set_loudness(graph, theme.sound.volume);
        self.audio.handle(graph, &theme.sound, files, command);
    }
}
