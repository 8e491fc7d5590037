// Fills a widget's triangles with one colour. The stock shader works out a gradient and reads a
// texture for each pixel, and software OpenGL pays for both whether they are wanted or not.
(
    name: "Solid",
    resources: [
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 corner;
                layout(location = 2) in vec4 fringe;
                out vec4 colour;

                void main() {
                    colour = fyrox_widgetData.solidColor * fringe;
                    colour.a *= fyrox_widgetData.opacity;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(fyrox_widgetData.worldMatrix * vec3(corner, 1.0), 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec4 colour;
                out vec4 result;

                void main() {
                    result = colour;
                }
            "#,
        ),
    ],
)
