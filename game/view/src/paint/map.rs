//! A chapter's map, painted with the board's own cells. Azure holds the island, and each stage that
//! is won turns the ground around it amber.

use super::tile::{self, Spot};
use super::{Layer, Painter, Shape, added, light, premultiplied};
use crate::layout::{Rect, coord_point};
use crate::map::{MapLook, STOP_RADIUS, Stop, StopKind, Trail};
use crate::motion::{CellLook, arch};
use bloom_rules::{Coord, Grid, Side, Terrain, Tile};
use fastrand::Rng;
use glam::{Vec2, Vec4};
use simple_easing::{back_out, quad_out};

/// The shore lies between these distances from the trail, in cell radii.
const SHORE: [f32; 2] = [4.2, 7.5];
/// The share of the island's cells in which something grows.
const PLANTED: f32 = 0.3;
/// How far a stop's bloom spreads, in cell radii, and the width of its front.
const BLOOM_REACH: f32 = 11.0;
const BLOOM_FRONT: f32 = 2.5;
/// How far the vine bows between two stops, in cell radii.
const BOW: f32 = 0.9;
/// The places of the leaves along a piece of vine, and of the dots that stand for one to come.
const LEAVES: [f32; 3] = [0.38, 0.5, 0.62];

pub(crate) fn paint(painter: &mut Painter, look: &MapLook, room: Rect) {
    let trail = Trail::fit(look.stops.len(), room);
    if trail.radius <= 0.0 {
        return;
    }
    painter.measure(trail.radius * 1.6);
    island(painter, look, &trail, room);
    for index in 1..look.stops.len() {
        vine(painter, look, &trail, index);
    }
    for index in 0..look.stops.len() {
        stop(painter, look, &trail, index);
    }
}

/// How far a stop has bloomed, from 0 to 1.
fn bloom_of(look: &MapLook, index: usize) -> f32 {
    match look.blooming {
        Some((blooming, progress)) if blooming == index => progress,
        _ => f32::from(look.stops[index].is_won),
    }
}

fn cell_of(owner: Option<Side>) -> CellLook {
    let tile = Tile {
        owner,
        pips: 0,
        brimming: false,
    };
    CellLook::still(tile, Terrain::Plain)
}

fn spot(painter: &Painter, centre: Vec2, radius: f32) -> Spot {
    Spot {
        centre,
        radius: radius * painter.theme.cell.size,
        grid: Grid::Hex,
    }
}

/// The distance from a point to the straight way through the stops.
fn distance_from(stops: &[Vec2], point: Vec2) -> f32 {
    let to_stretch = |ends: &[Vec2]| {
        let way = ends[1] - ends[0];
        let share = ((point - ends[0]).dot(way) / way.length_squared()).clamp(0.0, 1.0);
        point.distance(ends[0] + share * way)
    };
    stops
        .windows(2)
        .map(to_stretch)
        .fold(point.distance(stops[0]), f32::min)
}

/// Paints the small cells around the trail, which dwindle towards the shore.
fn island(painter: &mut Painter, look: &MapLook, Trail { stops, radius }: &Trail, room: Rect) {
    let reach = (room.size.max_element() / radius) as i32;
    let coords =
        (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |column| Coord { column, row }));
    for coord in coords {
        let centre = stops[0] + coord_point(Grid::Hex, coord) * *radius;
        let to_the_edge = (room.size / 2.0 - (centre - room.centre()).abs()).min_element() / radius;
        if to_the_edge < 0.7 {
            continue;
        }
        let distances = stops
            .iter()
            .map(|stop| stop.distance(centre) / radius)
            .enumerate();
        let Some((nearest, from_stop)) = distances.min_by(|a, b| a.1.total_cmp(&b.1)) else {
            return;
        };
        let mut rng =
            Rng::with_seed(look.seed ^ ((coord.row as u64) << 32) ^ u64::from(coord.column as u32));
        let from_trail = distance_from(stops, centre) / radius;
        let inland =
            (SHORE[0] + rng.f32() * (SHORE[1] - SHORE[0]) - from_trail).min(to_the_edge + 0.4);
        if from_stop < STOP_RADIUS + 0.5 || inland < 0.0 {
            continue;
        }
        // Nothing grows where a stop has its stars.
        let from_stars = centre.distance(stops[nearest] - Vec2::Y * STOP_RADIUS * radius) / radius;
        let is_planted = rng.f32() < PLANTED
            && from_trail > 1.6
            && inland > 1.2
            && from_stars > 1.3 * STOP_RADIUS;
        // How far the front of the stop's bloom has passed the cell.
        let passed = (bloom_of(look, nearest) * (BLOOM_REACH + BLOOM_FRONT)
            - from_stop.min(BLOOM_REACH))
            / BLOOM_FRONT;
        let side = if passed > 0.0 {
            Side::Amber
        } else {
            Side::Azure
        };
        let mut cell = cell_of(Some(side).filter(|_| is_planted));
        let front = arch(passed.clamp(0.0, 1.0));
        cell.scale = (0.45 + 0.25 * inland).min(1.0) + painter.theme.motion.flip_swell * front;
        cell.flash = 0.8 * front;
        cell.faded = if passed > 0.0 { 0.3 } else { 0.85 };
        cell.growth = 0.62 + 0.25 * rng.f32();
        tile::cell(
            painter,
            spot(painter, centre, *radius),
            &cell,
            rng.f32() * 6.0,
        );
    }
}

/// Paints the way to a stop from the one before: a vine once that one is won, and else dots.
fn vine(painter: &mut Painter, look: &MapLook, trail: &Trail, index: usize) {
    let (from, to, radius) = (trail.stops[index - 1], trail.stops[index], trail.radius);
    let grown = quad_out(bloom_of(look, index - 1));
    let bow = BOW * radius * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    let heading = (to - from).normalize();
    // The curve that the shader gives a stem.
    let along = |share: f32| {
        let signed = 2.0 * share - 1.0;
        from.lerp(to, share) + heading.perp() * bow * 2.6 * signed * (1.0 - signed * signed)
    };
    let amber = &painter.theme.amber;
    let (sap, bark) = (premultiplied(amber.ink), premultiplied(amber.matte));
    if grown > 0.0 {
        let widths = [0.22, 0.12, 0.17].map(|width| width * radius);
        let stem = Shape::stem(
            from,
            from.lerp(to, grown),
            bow * grown,
            widths,
            [bark.lerp(sap, 0.6); 2],
        );
        painter.add(Layer::Stems, stem);
    }
    for (share, turn) in LEAVES.into_iter().zip([0.9, -0.9, 0.9]) {
        let (at, size) = (along(share), ((grown - share) * 4.0).clamp(0.0, 1.0));
        if size > 0.0 {
            let tip = at + Vec2::from_angle(turn).rotate(heading) * 1.5 * radius * size;
            let widths = [0.02, 0.33, 0.0].map(|width| width * radius * size);
            let leaf = Shape::stem(at, tip, 0.0, widths, [bark, sap]);
            painter.add(Layer::Stems, leaf);
        } else {
            let colour = premultiplied(painter.theme.menus.faint_text);
            painter.add(
                Layer::Cores,
                Shape {
                    colour,
                    second: colour,
                    ..Shape::at(at, 0.26 * radius)
                },
            );
        }
    }
}

fn stop(painter: &mut Painter, look: &MapLook, trail: &Trail, index: usize) {
    let (Stop { kind, is_open, .. }, bloom) = (look.stops[index], bloom_of(look, index));
    let size = match kind {
        StopKind::Exercise => 0.86,
        StopKind::Match(_) => 1.0,
        StopKind::Ending => 1.1,
    };
    let spot = spot(
        painter,
        trail.stops[index],
        trail.radius * STOP_RADIUS * size,
    );
    let mut cell = match kind {
        _ if bloom > 0.0 => CellLook {
            vigour: painter.theme.cell.vigour,
            ..cell_of(Some(Side::Amber))
        },
        StopKind::Match(_) => CellLook {
            faded: if is_open { 0.0 } else { 0.7 },
            ..cell_of(Some(Side::Azure))
        },
        // A seed that waits to be planted.
        _ if is_open => CellLook {
            faded: 0.35,
            growth: 0.66,
            ..cell_of(Some(Side::Amber))
        },
        _ => CellLook {
            faded: 1.0,
            growth: 0.45,
            ..cell_of(Some(Side::Amber))
        },
    };
    if 0.0 < bloom && bloom < 1.0 {
        let swell = arch((3.0 * bloom).min(1.0));
        (cell.flash, cell.afterglow) = (swell, 1.0 - bloom);
        cell.scale += painter.theme.motion.flip_swell * swell;
        let glow = added(premultiplied(painter.theme.amber.matte))
            * painter.theme.motion.ripple_strength
            * (1.0 - bloom);
        let spread = spot.radius + bloom * BLOOM_REACH * trail.radius;
        painter.add(
            Layer::Strokes,
            Shape::ring(
                spot.centre,
                spread,
                0.1 * trail.radius,
                0.6 * trail.radius,
                glow,
            ),
        );
    }
    tile::cell(painter, spot, &cell, index as f32 * 1.7);
    if look.chosen == Some(index) {
        let mark = premultiplied(painter.theme.cell.mark);
        tile::outline(painter, spot.scaled(cell.scale), 1.04, 0.08, mark);
    }
    if let StopKind::Match(earned) = kind
        && (is_open || bloom > 0.0)
    {
        stars(painter, spot, earned, bloom);
    }
}

/// Paints a match's stars in an arch over its stop. They come out one by one as it blooms.
fn stars(painter: &mut Painter, spot: Spot, earned: [bool; 3], bloom: f32) {
    let (gold, form) = (
        light(&painter.theme.amber.core),
        Vec4::new(5.0, 0.8, 0.0, 0.0),
    );
    let ground = premultiplied(painter.theme.backdrop.bottom);
    let unearned = premultiplied(painter.theme.menus.faint_text).lerp(ground, 0.55);
    let rim = premultiplied(painter.theme.amber.matte);
    for (place, is_earned) in [-1.0f32, 0.0, 1.0].into_iter().zip(earned) {
        let centre =
            spot.centre + Vec2::from_angle(0.56 * place).rotate(Vec2::NEG_Y) * spot.radius * 1.3;
        let come_out = back_out((4.0 * bloom - 2.0 - place).clamp(0.0, 1.0)) * f32::from(is_earned);
        for (size, colour) in [
            (0.46, ground),
            (0.31, unearned),
            (0.46 * come_out, rim),
            (0.32 * come_out, gold),
        ] {
            painter.add(
                Layer::Cores,
                Shape {
                    colour,
                    second: colour,
                    form,
                    ..Shape::at(centre, spot.radius * size)
                },
            );
        }
    }
}
