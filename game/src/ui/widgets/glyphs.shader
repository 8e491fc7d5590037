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

                // A font's page has an anisotropic sampler, which costs software OpenGL several times these four reads.
                void main() {
                    ivec2 size = textureSize(fyrox_widgetTexture, 0);
                    vec2 at = place * vec2(size) - 0.5;
                    ivec4 ends = clamp(ivec2(floor(at)).xyxy + ivec4(0, 0, 1, 1), ivec4(0), size.xyxy - 1);
                    vec2 near = vec2(texelFetch(fyrox_widgetTexture, ends.xy, 0).r, texelFetch(fyrox_widgetTexture, ends.zy, 0).r);
                    vec2 far = vec2(texelFetch(fyrox_widgetTexture, ends.xw, 0).r, texelFetch(fyrox_widgetTexture, ends.zw, 0).r);
                    vec2 cover = mix(near, far, fract(at.y));
                    result = vec4(colour.rgb, colour.a * mix(cover.x, cover.y, fract(at.x)));
                }
            "#,
        ),
    ],
)
