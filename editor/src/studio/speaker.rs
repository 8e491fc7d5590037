//! Plays a theme's sounds in a scene of its own, so that the one being edited stays as it is.

use bloom_content::Theme;
use bloom_game::{Audio, ThemeFiles};
use bloom_session::{Output, Voice};
use fyrox::{
    core::pool::Handle,
    engine::Engine,
    scene::{Scene, base::BaseBuilder, sound::SoundBuilder},
};
use strum::IntoEnumIterator;

pub struct Speaker {
    scene: Handle<Scene>,
    audio: Audio,
}

impl Speaker {
    pub fn new(engine: &mut Engine) -> Self {
        let mut scene = Scene::new();
        bloom_game::scene::bypass_stock_passes(&mut scene);
        for voice in Voice::iter() {
            SoundBuilder::new(BaseBuilder::new().with_name(voice.as_ref())).build(&mut scene.graph);
        }
        let audio = Audio::new(&mut scene.graph).expect("every voice has just been given its node");
        Self {
            scene: engine.scenes.add(scene),
            audio,
        }
    }

    pub fn play(&mut self, engine: &mut Engine, theme: &Theme, files: &ThemeFiles, sound: Output) {
        let graph = &mut engine.scenes[self.scene].graph;
        self.audio.set_loudness(graph, theme.sound.volume);
        match sound {
            Output::Phrase(notes) => self.audio.play_phrase(graph, &theme.sound, files, &notes),
            Output::Hush => self.audio.hush(graph),
            _ => {}
        }
    }
}
