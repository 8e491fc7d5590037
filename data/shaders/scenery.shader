// Draws rectangles, sprites, particles, a theme's pictures and lights. It is compiled twice, with
// Picture or Light defined.
(
    name: "Scenery",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: One, alpha_dfactor: OneMinusSrcAlpha),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexPlace;
                layout(location = 2) in vec4 vertexColour;
                layout(location = 3) in vec4 vertexSecond;
                layout(location = 4) in vec4 vertexForm;

                out vec2 place;
                flat out vec4 colour;
                flat out vec4 second;
                flat out vec4 form;

                void main() {
                    place = vertexPlace;
                    colour = vertexColour;
                    second = vertexSecond;
                    form = vertexForm;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                // Multiplied by its opacity. Above 1 it glows.
                flat in vec4 colour;
                flat in vec4 second;
                flat in vec4 form;
                out vec4 result;

                #if defined(Picture)
                // `second` and `form.y` say where the opacity is, and `form.x` whether the picture is grey.
                vec4 shade() {
                    // Of two sizes of a picture, the larger is the sharper.
                    vec4 texel = texture(picture, place, -0.5);
                    float opacity = dot(texel, second) + form.y;
                    return vec4(mix(texel.rgb, texel.rrr, form.x), 1.0) * colour * opacity;
                }

                #else
                // What lies behind is multiplied by this, and added to itself. `form` is the beam's
                // direction, and the cosines of its edge and of its hotspot.
                vec4 shade() {
                    float near = max(1.0 - dot(place, place), 0.0);
                    float beam = smoothstep(form.z, form.w, dot(place, form.xy) / max(length(place), 0.001));
                    return colour * near * near * beam;
                }
                #endif

                void main() {
                    result = shade();
                }
            "#,
        ),
    ],
)
