//! Opens a built-in scene or screen. FyroxEd opens only a file that is on the disk.
//!
//! Saving it then writes the designer's copy to the same path.

use crate::project::Project;
use fyrox::core::log::Log;
use fyrox::{gui::UserInterface, scene::SceneLoader};
use fyroxed_base::{Editor, Message};

/// Call before FyroxEd handles a message. It leaves alone a file that is being loaded already.
pub fn handle_message(message: &Message, editor: &Editor, project: &Project) {
    let Message::LoadScene(path) = message else {
        return;
    };
    let is_open = editor
        .scenes
        .iter()
        .any(|it| it.path.as_ref() == Some(path));
    let loading = editor.loading_scenes.clone();
    if project.unchanged(path).is_none() || is_open || !loading.lock().insert(path.clone()) {
        return;
    }
    let (engine, sender, path) = (&editor.engine, editor.message_sender.clone(), path.clone());
    let (resources, types) = (
        engine.resource_manager.clone(),
        engine.dyn_type_constructors.clone(),
    );
    let (nodes, widgets) = (
        engine.serialization_context.clone(),
        engine.widget_constructors.clone(),
    );
    engine.task_pool.inner().spawn_task(async move {
        let (io, file) = (resources.resource_io(), path.clone());
        let loaded = if file.extension().is_some_and(|it| it == "ui") {
            let read = UserInterface::load_from_file_ex(&file, widgets, types, resources, &*io);
            read.await.map(|(ui, _)| Message::AddUiScene { ui, path })
        } else {
            match SceneLoader::from_file(&file, &*io, nodes, types, resources).await {
                Ok((loader, _)) => Ok(Message::AddScene {
                    scene: loader.finish().await,
                    path,
                }),
                Err(error) => Err(error),
            }
        };
        Log::verify(loaded.map(|message| sender.send(message)));
        loading.lock().remove(&file);
    });
}
