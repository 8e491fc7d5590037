//! A quad's vertices, in the layout that the shaders take.

use super::{Quad, damage::mix_hash};
use bloom_view::{Vec2, Vec4};
use fyrox::core::{algebra::Matrix4, math::TriangleDefinition, value_as_u8_slice};
use fyrox::scene::mesh::buffer::VertexAttributeUsage;
use fyrox::scene::mesh::buffer::{VertexAttributeDataType, VertexAttributeDescriptor};
use fyrox::scene::mesh::surface::SurfaceData;

/// A vertex: position, texture coordinates, colour, second colour and form.
pub(super) const LAYOUT: [VertexAttributeDescriptor; 5] = [
    attribute(VertexAttributeUsage::Position, 3, 0),
    attribute(VertexAttributeUsage::TexCoord0, 2, 1),
    attribute(VertexAttributeUsage::Custom0, 4, 2),
    attribute(VertexAttributeUsage::Custom1, 4, 3),
    attribute(VertexAttributeUsage::Custom2, 4, 4),
];

const fn attribute(
    usage: VertexAttributeUsage,
    size: u8,
    shader_location: u8,
) -> VertexAttributeDescriptor {
    VertexAttributeDescriptor {
        usage,
        data_type: VertexAttributeDataType::F32,
        size,
        divisor: 0,
        shader_location,
        normalized: false,
    }
}

pub(super) struct Vertices {
    /// Each vector holds one of a vertex's first five numbers, for all four corners.
    varying: [Vec4; 5],
    /// The three vectors that all corners share.
    flat: [Vec4; 3],
}

impl Vertices {
    pub fn of(quad: &Quad) -> Self {
        let corner = |at: usize| {
            let [[x, y, z]] = quad.corners[at].coords.data.0;
            [x, y, z, quad.uvs[at].x, quad.uvs[at].y]
        };
        let [a, b, c, d] = [corner(0), corner(1), corner(2), corner(3)];
        Self {
            varying: std::array::from_fn(|at| Vec4::new(a[at], b[at], c[at], d[at])),
            flat: [quad.colour, quad.second, quad.form],
        }
    }

    /// Where an orthographic camera puts the corners, in a picture of this size.
    pub fn pixels(&self, view_projection: &Matrix4<f32>, size: Vec2) -> [Vec2; 4] {
        let ([x, y, z, ..], [by_x, by_y, by_z, shift]) = (self.varying, view_projection.data.0);
        let [across, up] = [0, 1].map(|axis| {
            let seen = x * by_x[axis] + y * by_y[axis] + z * by_z[axis] + shift[axis];
            (seen + 1.0) * (size[axis] / 2.0)
        });
        std::array::from_fn(|at| Vec2::new(across[at], up[at]))
    }

    pub fn hash(&self, mut hash: u64) -> u64 {
        for vector in self.varying.iter().chain(&self.flat) {
            for number in vector.to_array() {
                hash = mix_hash(hash, number.to_bits().into());
            }
        }
        hash
    }

    /// Adds a convex part of the quad, whose corners are these mixes of its own.
    pub fn write(&self, part: &[Vec4], surface: &mut SurfaceData) {
        let first = surface.vertex_buffer.vertex_count();
        let fan = (2..part.len() as u32).map(|last| TriangleDefinition([0, last - 1, last]));
        let mut triangles = surface.geometry_buffer.modify();
        triangles.push_triangles_iter_with_offset(first, fan);

        let (mut vertices, mut vertex) = (surface.vertex_buffer.modify(), [0.0; 17]);
        for (slot, vector) in vertex[5..].chunks_mut(4).zip(self.flat) {
            vector.write_to_slice(slot);
        }
        for mix in part {
            for (number, at_corners) in vertex.iter_mut().zip(self.varying) {
                *number = mix.dot(at_corners);
            }
            let pushed = vertices.push_vertex_raw(value_as_u8_slice(&vertex));
            pushed.expect("a vertex has the layout's size");
        }
    }
}
