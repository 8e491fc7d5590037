// Draws a rectangle with round corners and a line inside its edge, on a quad or a frame that is half a
// pixel larger on every side.
(
    name: "RoundedRect",
    resources: [
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 corner;
                // The corners' radius, and the line's width.
                layout(location = 1) in vec2 form;
                layout(location = 2) in vec4 lineColour;
                // From here on, lengths are in pixels.
                out vec2 place;
                // Where a corner's centre is; the radius; the line's width.
                flat out vec4 shape;
                flat out vec4 fill;
                flat out vec4 line;

                vec4 premultiplied(vec4 colour) {
                    return vec4(colour.rgb, 1.0) * colour.a * fyrox_widgetData.opacity;
                }

                void main() {
                    mat3 world = fyrox_widgetData.worldMatrix;
                    float scale = max(length(world[0].xy), length(world[1].xy));
                    place = (corner - 0.5 * (fyrox_widgetData.boundsMin + fyrox_widgetData.boundsMax)) * scale;
                    vec2 reach = 0.5 * (fyrox_widgetData.boundsMax - fyrox_widgetData.boundsMin) * scale - 0.5;
                    float radius = clamp(form.x * scale, 0.0, max(min(reach.x, reach.y), 0.0));
                    shape = vec4(reach - radius, radius, form.y * scale);
                    fill = premultiplied(fyrox_widgetData.solidColor);
                    line = premultiplied(lineColour);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(world * vec3(corner, 1.0), 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                flat in vec4 shape;
                flat in vec4 fill;
                flat in vec4 line;
                out vec4 result;

                void main() {
                    vec2 beyond = abs(place) - shape.xy;
                    float depth = 0.5 + shape.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
                    float cover = clamp(depth, 0.0, 1.0);
                    vec4 onTop = line * (cover - clamp(depth - shape.w, 0.0, 1.0));
                    vec4 both = onTop + fill * (cover * (1.0 - onTop.a));
                    result = vec4(both.rgb / max(both.a, 0.001), both.a);
                }
            "#,
        ),
    ],
)
