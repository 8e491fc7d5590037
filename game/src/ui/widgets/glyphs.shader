// Draws glyphs in one colour, without the stock shader's gradients: see `solid.shader`.
(
    name: "Glyphs",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 corner;
                layout(location = 1) in vec2 inAtlas;
                out vec2 place;
                flat out vec4 colour;

                void main() {
                    place = inAtlas;
                    colour = fyrox_widgetData.solidColor;
                    colour.a *= fyrox_widgetData.opacity;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(fyrox_widgetData.worldMatrix * vec3(corner, 1.0), 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                flat in vec4 colour;
                out vec4 result;

                void main() {
                    result = vec4(colour.rgb, colour.a * textureLod(fyrox_widgetTexture, place, 0.0).r);
                }
            "#,
        ),
    ],
)
