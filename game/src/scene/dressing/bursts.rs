//! Keeps one instance of a prefab for each burst of the picture, on its cell and at its instant.

use super::instantiate;
use crate::{
    ThemeFiles,
    scene::{
        PictureNodes,
        draw::Branch,
        lens::{layer_from_picture, point_in},
        playhead::{Playhead, Stepper},
        scripts::{Paint, Tint},
    },
};
use bloom_content::Theme;
use bloom_media::limits;
use bloom_session::{Burst, Happening, Picture, Vec2};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
    },
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        particle_system::{ParticleSystem, ParticleSystemRng},
        pivot::PivotBuilder,
        sound::{Sound, Status},
    },
};
use std::collections::VecDeque;

/// A long cascade of Blocky Blocks has hundreds, and only the latest play.
const MOST_PLAYING: usize = 40;
/// How many may stay on, unseen, for their sounds to ring out.
const MOST_RINGING: usize = 8;
/// A prefab whose root has no lifetime is this many seconds long.
const USUAL_LENGTH: f32 = 1.0;

#[derive(Default)]
pub(super) struct Bursts {
    playing: Vec<Playing>,
    ringing: VecDeque<Handle<Node>>,
    /// How many there have been, so that no two scatter alike.
    count: u64,
}

struct Playing {
    happening: Happening,
    /// Its root is a pivot that holds the prefab, which so keeps its own place and scale.
    playhead: Playhead,
    /// The prefab's own length, which is stretched to the burst's.
    seconds: f32,
    shown: f32,
    due: f32,
}

impl Bursts {
    pub fn follow(
        &mut self,
        graph: &mut Graph,
        parent: Handle<Node>,
        nodes: &PictureNodes,
        files: &ThemeFiles,
        theme: &Theme,
        picture: &Picture,
    ) {
        let with_prefab =
            |burst: &Burst| Some((*burst, files.get(burst.happening.moment.file(theme))?));
        let wanted = picture.scene.bursts.iter().rev().filter_map(with_prefab);
        let mut load = 0.0;
        let has_room = |(_, prefab): &(Burst, ModelResource)| {
            load += share_of_limits(prefab);
            load <= 1.0
        };
        let mut wanted = Vec::from_iter(wanted.take(MOST_PLAYING).take_while(has_room));
        wanted.reverse();

        let mut last = std::mem::take(&mut self.playing);
        for (burst, prefab) in wanted {
            let is_it =
                |each: &Playing| each.happening == burst.happening && each.due <= burst.progress;
            let playing = match last.iter().position(is_it) {
                Some(index) => Some(last.swap_remove(index)),
                None => self.start(burst.happening, &prefab, graph, parent),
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

    pub fn advance(
        &mut self,
        graph: &mut Graph,
        stepper: &mut Stepper,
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
        happening: Happening,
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
                system.set_field(
                    "rng",
                    Box::new(ParticleSystemRng::new(self.count)),
                    &mut |_| {},
                );
            }
        }
        if !has_tint {
            graph[root].add_script(Tint {
                paint: Paint::Ink,
                ..Tint::default()
            });
        }
        let branch = Branch {
            mover: happening.side,
            ..Branch::new(root)
        };
        Some(Playing {
            happening,
            playhead: Playhead::new(graph, branch),
            seconds: graph[instance]
                .lifetime()
                .unwrap_or(USUAL_LENGTH)
                .clamp(0.0, 60.0),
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
        if self.ringing.len() > MOST_RINGING {
            self.ringing
                .pop_front()
                .into_iter()
                .for_each(|oldest| graph.remove_node(oldest));
        }
    }
}

/// How much a prefab has of the nodes or the sounds that a scene may have, which all that play must share.
fn share_of_limits(prefab: &ModelResource) -> f32 {
    let mut state = prefab.state();
    let Some(model) = state.data() else {
        return 0.0;
    };
    let graph = &model.get_scene().graph;
    let sounds = graph.linear_iter().filter(|node| node.is_sound()).count();
    (graph.node_count() as f32 / limits::NODES as f32).max(sounds as f32 / limits::SOUNDS as f32)
}

/// On its cell, and turned and scaled as the board is.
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
