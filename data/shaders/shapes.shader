// Draws the sky and the board. It is compiled once for each layer, with that layer's name
// defined, because software OpenGL pays for every branch of a shader whether it is taken or not.
(
    name: "Shapes",
    resources: [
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
                // From -1 to 1 across the sprite, with y down.
                in vec2 place;
                flat in vec4 colour;
                flat in vec4 second;
                flat in vec4 form;
                out vec4 result;

                // A tile's sprite reaches this many of its radii.
                const float SPRITE = 1.36;
                const float TURN = 6.2831853;

                float pixel() {
                    return length(dFdx(place));
                }

                // How much of a pixel lies inside an edge that is this far away.
                float inside(float edge, float blur) {
                    return clamp(0.5 - edge / blur, 0.0, 1.0);
                }

                // The distance to a rounded hexagon (point up) or square whose sides are 1 from its middle.
                float polygon(vec2 point, float rounding) {
                    vec2 folded = abs(point);
                    vec2 mirror = mix(vec2(0.7071068, -0.7071068), vec2(0.5, -0.8660254), form.x);
                    folded -= 2.0 * min(dot(mirror, folded), 0.0) * mirror;
                    float side = 1.0 - rounding;
                    vec2 beyond = vec2(folded.x - side, max(abs(folded.y) - side * mix(1.0, 0.5773503, form.x), 0.0));
                    return length(max(beyond, 0.0)) + min(beyond.x, 0.0) - rounding;
                }

                // A soft light that ends 1 from its middle.
                float haze(vec2 point) {
                    float near = max(1.0 - dot(point, point), 0.0);
                    return near * near * near;
                }

                #if defined(Sky)
                vec4 shade() {
                    vec4 moonlight = form * haze(place * second.a);
                    return vec4(moonlight.rgb + mix(colour.rgb, second.rgb, 0.5 + 0.5 * place.y) * (1.0 - moonlight.a), 1.0);
                }

                #elif defined(Stems)
                vec4 shade() {
                    float along = place.x;
                    float line = form.x * 2.6 * along * (1.0 - along * along);
                    float width = mix(form.z, along < 0.0 ? form.y : form.w, along * along);
                    float blur = length(vec2(dFdx(place.y), dFdy(place.y))) * 1.3;
                    return mix(second, colour, 0.5 + 0.5 * along) * inside(abs(place.y - line) - width, blur);
                }

                #elif defined(Tiles)
                vec4 shade() {
                    vec2 point = place * SPRITE;
                    float blur = pixel() * SPRITE * 1.2;
                    float edge = polygon(point, form.y);

                    // An empty cell: flat, a little lighter at the top, inside a fine line.
                    vec3 level = min(colour.rgb - 0.016 * point.y, 1.0);
                    float line = inside(-edge - max(0.04, blur * 0.8), blur) * (0.72 - 0.28 * point.y);
                    level = mix(level, second.rgb, line);

                    // A dome: its body falls away to a darker rim, and the moon catches its top edge.
                    float fall = smoothstep(0.25, 1.35, length(point - vec2(0.0, -0.16)));
                    float rim = smoothstep(-0.2, 0.02, edge);
                    vec3 dome = mix(colour.rgb, second.rgb, max(fall * 0.8, rim * (0.62 + 0.38 * point.y)));
                    float glint = inside(-edge - max(0.05, blur), blur) * (1.0 - smoothstep(-1.0, 0.2, point.y));
                    dome = mix(dome, mix(colour.rgb, vec3(1.0), 0.3), glint * 0.8);
                    // A shaded dome keeps its side's full colour along its edge, so that it stands out of the glow.
                    float lip = smoothstep(-0.16, -0.02, edge);
                    dome = mix(dome, min(colour.rgb * second.a, 1.0), lip * lip * min(second.a - 1.0, 1.0) * (0.6 - 0.22 * point.y));

                    float cover = inside(edge, blur);
                    float shadow = form.w * (1.0 - smoothstep(-0.14, 0.11, edge - 0.085 * point.y));
                    return vec4(mix(level, dome, form.z), 1.0) * cover + vec4(0.0, 0.0, 0.0, shadow) * (1.0 - cover);
                }

                #elif defined(Outlines)
                vec4 shade() {
                    float edge = abs(polygon(place * SPRITE / form.z, form.y) * form.z) - form.w;
                    return colour * inside(edge, pixel() * SPRITE * 1.2);
                }

                #elif defined(Cores)
                vec4 shade() {
                    float radius = length(place);
                    float sector = TURN / max(form.x, 1.0);
                    // The very middle has no angle, and any will do.
                    float angle = abs(mod(atan(place.x, radius > 0.0 ? -place.y : 1.0) + TURN + sector / 2.0, sector) - sector / 2.0);
                    vec2 petal = radius * vec2(cos(angle), sin(angle));

                    float girth = min(0.36, 0.56 * sin(sector / 2.0));
                    float along = clamp(petal.x / (0.95 - girth), 0.0, 1.0);
                    float flower = length(petal - vec2(along * (0.95 - girth), 0.0)) - girth * mix(0.42, 0.93, along);
                    float left = max(0.98 - petal.x, 0.0);
                    float star = max((petal.y - left * (0.13 + 0.5 * left * left)) * 0.85, petal.x - 0.96);
                    float edge = form.x < 1.0 ? radius - 0.85 : mix(flower, star, form.y);
                    vec4 light = mix(second, colour, smoothstep(0.0, 0.7, radius));
                    // It cools to the screen's range at its edge, which could not be smooth otherwise.
                    float peak = max(light.r, max(light.g, max(light.b, 1.0)));
                    light.rgb *= mix(1.0 / peak, 1.15, 1.0 - smoothstep(-0.17, 0.0, edge));
                    return light * inside(edge, pixel() * 1.2);
                }

                #elif defined(Strokes)
                vec4 shade() {
                    float ring = abs(length(place) - form.x);
                    float legs = length(vec2(abs(place.x) - form.x, max(place.y - form.w, 0.0)));
                    float edge = (form.w > 0.0 && place.y > 0.0 ? legs : ring) - form.y;
                    float cover = inside(edge, pixel() * 1.2 + 2.0 * form.z);
                    return colour * (form.z > 0.0 ? cover * cover * 2.0 : cover);
                }

                #else
                vec4 shade() {
                    return colour;
                }
                #endif

                void main() {
                    result = shade();
                }
            "#,
        ),
    ],
)
