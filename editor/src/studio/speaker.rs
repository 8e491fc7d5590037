//! Plays a theme's tones in a scene of its own, so that the one being edited stays as it is.

use bloom_content::Theme;
use bloom_game::Audio;
use bloom_session::{Cue, Voice};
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

    pub fn play(&mut self, engine: &mut Engine, theme: &Theme, cue: Cue) {
        self.audio
            .play(&mut engine.scenes[self.scene].graph, &theme.sound, cue);
    }
}
