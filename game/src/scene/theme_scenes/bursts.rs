//! Keeps one instance of a prefab for each burst of the picture, on its cell and at its instant.

use super::instantiate;
use crate::scene::ortho_view::{layer_from_picture, point_in};
use crate::scene::playhead::{ParticleStepper, Playhead};
use crate::scene::scripts::{Paint, Tint};
use crate::scene::{PictureNodes, draw::Branch};
use crate::theme_files::ThemeFiles;
use bloom_content::theme::Theme;
use bloom_media::limits;
use bloom_view::Vec2;
use bloom_view::paint::{Burst, CellEvent, Picture};
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::{pool::Handle, reflect::prelude::*};
use fyrox::scene::particle_system::{ParticleSystem, ParticleSystemRng};
use fyrox::scene::sound::{Sound, Status};
use fyrox::scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder};
use fyrox::{graph::SceneGraph, resource::model::ModelResource};
use std::collections::VecDeque;

/// How many bursts play at once. A long cascade has hundreds, and only the latest play.
const MAX_PLAYING: usize = 40;
/// How many ended bursts may stay, hidden, for their sounds to ring out.
const MAX_RINGING: usize = 8;
/// A prefab whose root has no lifetime is this many seconds long.
const DEFAULT_SECONDS: f32 = 1.0;

#[derive(Default)]
pub(super) struct Bursts {
    playing: Vec<Playing>,
    ringing: VecDeque<Handle<Node>>,
    /// How many particle systems have been started. It seeds each, so that no two scatter alike.
    count: u64,
}

struct Playing {
    event: CellEvent,
    /// The branch's root is a pivot above the prefab, so that the prefab keeps its own transform.
    playhead: Playhead,
    /// The prefab's own length, which is stretched to the burst's.
    seconds: f32,
    /// The progress that the nodes show, from 0 to 1.
    shown: f32,
    /// The progress that the picture asks for.
    due: f32,
}

impl Bursts {
    /// Starts, places and ends instances to match the picture's bursts.
    pub fn sync(
        &mut self,
        graph: &mut Graph,
        parent: Handle<Node>,
        nodes: &PictureNodes,
        files: &ThemeFiles,
        theme: &Theme,
        picture: &Picture,
    ) {
        let with_prefab =
            |burst: &Burst| Some((*burst, files.get(burst.event.moment.file(theme))?));
        let wanted = picture.scene.bursts.iter().rev().filter_map(with_prefab);
        let mut load = 0.0;
        let has_room = |(_, prefab): &(Burst, ModelResource)| {
            load += share_of_limits(prefab);
            load <= 1.0
        };
        let mut wanted = Vec::from_iter(wanted.take(MAX_PLAYING).take_while(has_room));
        wanted.reverse();

        let mut last = std::mem::take(&mut self.playing);
        for (burst, prefab) in wanted {
            let is_same = |each: &Playing| each.event == burst.event && each.due <= burst.progress;
            let playing = match last.iter().position(is_same) {
                Some(index) => Some(last.swap_remove(index)),
                None => self.start(burst.event, &prefab, graph, parent),
            };
            if let Some(mut playing) = playing {
                let root = playing.playhead.branch.root;
                graph[root].set_visibility(!picture.scene.is_calm);
                place(graph, root, &burst, nodes, picture.size);
                playing.due = burst.progress;
                self.playing.push(playing);
            }
        }
        for ended in last {
            self.end(ended.playhead.branch.root, graph);
        }
    }

    /// Moves each instance to its burst's progress, and returns the branches to draw.
    pub fn advance(
        &mut self,
        graph: &mut Graph,
        stepper: &mut ParticleStepper,
    ) -> impl Iterator<Item = Branch> {
        for each in &mut self.playing {
            each.playhead
                .advance(graph, (each.due - each.shown) * each.seconds, stepper);
            each.shown = each.due;
            graph.update_hierarchical_data_for_descendants(each.playhead.branch.root);
        }
        self.playing.iter().map(|each| each.playhead.branch)
    }

    fn start(
        &mut self,
        event: CellEvent,
        prefab: &ModelResource,
        graph: &mut Graph,
        parent: Handle<Node>,
    ) -> Option<Playing> {
        let instance = instantiate(prefab, graph, parent)?;
        let root: Handle<Node> = PivotBuilder::new(BaseBuilder::new().with_child(instance))
            .build(graph)
            .to_base();
        graph.link_nodes(root, parent);
        let mut has_tint = false;
        for handle in Vec::from_iter(graph.traverse_handle_iter(root)) {
            has_tint |= graph[handle].has_script::<Tint>();
            if let Some(system) = graph[handle].cast_mut::<ParticleSystem>() {
                self.count += 1;
                let rng = Box::new(ParticleSystemRng::new(self.count));
                system.set_field("rng", rng, &mut |_| {});
            }
        }
        if !has_tint {
            graph[root].add_script(Tint {
                paint: Paint::Ink,
                ..Tint::default()
            });
        }
        let branch = Branch {
            mover: event.side,
            ..Branch::new(root)
        };
        let seconds = graph[instance].lifetime().unwrap_or(DEFAULT_SECONDS);
        Some(Playing {
            event,
            playhead: Playhead::new(graph, branch),
            seconds: seconds.clamp(0.0, 60.0),
            shown: 0.0,
            due: 0.0,
        })
    }

    fn end(&mut self, root: Handle<Node>, graph: &mut Graph) {
        let sounds = graph
            .traverse_iter(root)
            .filter_map(|(_, node)| node.cast::<Sound>());
        let playing = Vec::from_iter(sounds.filter(|sound| sound.status() == Status::Playing));
        if playing.is_empty() || playing.iter().any(|sound| sound.is_looping()) {
            return graph.remove_node(root);
        }
        graph[root].set_visibility(false);
        self.ringing.push_back(root);
        if self.ringing.len() > MAX_RINGING
            && let Some(oldest) = self.ringing.pop_front()
        {
            graph.remove_node(oldest);
        }
    }
}

/// A prefab's share of a scene's limit on nodes or on sounds, whichever is larger.
fn share_of_limits(prefab: &ModelResource) -> f32 {
    let mut state = prefab.state();
    let Some(model) = state.data() else {
        return 0.0;
    };
    let graph = &model.get_scene().graph;
    let sounds = graph.linear_iter().filter(|node| node.is_sound()).count();
    (graph.node_count() as f32 / limits::NODES as f32).max(sounds as f32 / limits::SOUNDS as f32)
}

/// Puts an instance on its burst's cell, turned and scaled as the board is.
fn place(graph: &mut Graph, root: Handle<Node>, burst: &Burst, nodes: &PictureNodes, size: Vec2) {
    let parent = graph[graph[root].parent()].global_transform();
    let board = parent.try_inverse().unwrap_or_default() * graph[nodes.tiles].global_transform();
    let point = |pixel| point_in(&board, layer_from_picture(size).transform_point2(pixel));
    let centre = point(burst.centre);
    let unit = point(burst.centre - Vec2::X * burst.unit) - centre;
    let turn = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), unit.y.atan2(unit.x));
    graph[root]
        .local_transform_mut()
        .set_position(centre.coords)
        .set_rotation(turn)
        .set_scale(Vector3::repeat(unit.norm()));
    graph.update_hierarchical_data_for_descendants(root);
}
