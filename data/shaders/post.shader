// The post stack. It is compiled once for each stage, with that stage's name defined: Bright, Shrink,
// Blur, Gather, Probe or Compose. Compose also knows Fxaa and Aberration, so that they cost nothing while off,
// and Fine, if Probe has come out white.
(
    name: "Post",
    resources: [
        (name: "source", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "halo", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "pool", kind: Texture(kind: Sampler2D, fallback: Black), binding: 2),
        (
            name: "post",
            kind: PropertyGroup([
                (name: "stride", kind: Vector2()),
                (name: "threshold", kind: Float()),
                (name: "knee", kind: Float()),
                (name: "bloom", kind: Float()),
                (name: "pool", kind: Float()),
                (name: "vignette", kind: Float()),
                (name: "grain", kind: Float()),
                (name: "fxaa", kind: Float()),
                (name: "aberration", kind: Float()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Stage",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 corner;
                out vec2 place;
                // Software OpenGL takes longer over `gl_FragCoord.y`, which it may have to turn over.
                out float row;
                // Software OpenGL checks each pixel's every read of `post`, and these come free.
                flat out vec2 stride;
                flat out vec4 strengths;
                flat out vec2 splitting;

                void main() {
                    place = corner.xy;
                    stride = post.stride;
                    strengths = vec4(step(0.0001, post.bloom), post.vignette, post.grain, 0.5 * post.fxaa);
                    float split = 0.045 * post.aberration;
                    splitting = vec2(split, split * split / max(stride.x * stride.y, 1e-12));
                    row = corner.y / max(stride.y, 1e-6);
                    gl_Position = vec4(corner.xy * 2.0 - 1.0, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                in float row;
                flat in vec2 stride;
                // Whether there is any bloom; the vignette, the grain and the smoothing.
                flat in vec4 strengths;
                // The aberration, as a share of the picture, and squared in pixels.
                flat in vec2 splitting;
                out vec4 result;

                // The halo's texture holds 0 to 1, and stands for light up to this bright.
                const float HEADROOM = 4.0;

                vec3 at(vec2 offset) {
                    return textureLod(source, place + offset, 0.0).rgb;
                }

                float peakOf(vec3 light) {
                    return max(light.r, max(light.g, light.b));
                }

                #if defined(Bright)
                vec3 bright(vec2 offset) {
                    vec3 light = at(offset * stride);
                    return light * smoothstep(post.threshold, post.threshold + post.knee + 0.001, peakOf(light));
                }

                vec3 shade() {
                    vec3 sum = bright(vec2(-1.0, -1.0)) + bright(vec2(1.0, -1.0)) + bright(vec2(-1.0, 1.0)) + bright(vec2(1.0, 1.0));
                    // What is brighter still keeps its hue.
                    return sum / max(4.0 * HEADROOM, peakOf(sum));
                }

                #elif defined(Shrink)
                // Blur's Gaussian, for a finer source. Its reads zigzag closely, so that no core slips between them.
                vec3 shade() {
                    vec2 size = vec2(textureSize(source, 0));
                    vec2 zigzag = vec2(0.0, 0.65 * stride.x * size.x / size.y);
                    vec3 sum = vec3(0.0);
                    for (int index = 0; index < 8; index++) {
                        float along = float(index) + 0.5;
                        vec2 offset = along * stride + zigzag;
                        sum += exp(-along * along / 14.6) * (at(offset) + at(-offset));
                        zigzag = -zigzag;
                    }
                    return 0.148 * sum;
                }

                #elif defined(Blur)
                // A Gaussian that runs out to almost nothing. Gather lifts faint light, and would show an edge.
                vec3 shade() {
                    return 0.355 * at(vec2(0.0))
                        + 0.239 * (at(stride * 2.4) + at(stride * -2.4))
                        + 0.073 * (at(stride * 4.8) + at(stride * -4.8))
                        + 0.0105 * (at(stride * 7.2) + at(stride * -7.2));
                }

                #elif defined(Gather)
                // The three scales as one: `source` is the tightest, and `pool` the widest.
                vec3 shade() {
                    vec3 near = textureLod(halo, place, 0.0).rgb * HEADROOM;
                    vec3 far = textureLod(pool, place, 0.0).rgb * HEADROOM;
                    // Thirty cores give more light than one, but not thirty times as much.
                    float crowd = peakOf(far);
                    vec3 wide = 3.2 * near * inversesqrt(0.3 + 7.0 * peakOf(near));
                    wide += 8.6 * far * inversesqrt(0.08 + crowd * (150.0 + 2200.0 * crowd));
                    vec2 askew = vec2(1.2, 0.5);
                    vec3 tight = at(askew * stride) + at(-askew * stride);
                    askew = vec2(-askew.y, askew.x);
                    tight += at(askew * stride) + at(-askew * stride);
                    vec3 glow = post.bloom * (0.48 * tight * HEADROOM + post.pool * wide);
                    // Where two colours meet they would add up to grey fog, so what they share is thinned.
                    glow -= 0.45 * min(glow.r, min(glow.g, glow.b));
                    // It stays below 1, and its root keeps faint light smooth in eight bits.
                    return sqrt(glow / (1.0 + 1.7 * peakOf(glow)));
                }

                #elif defined(Probe)
                // White if each pixel has its own derivatives. Some drivers give a block of four those of one.
                vec3 shade() {
                    vec2 odd = vec2(ivec2(gl_FragCoord.xy) & 1);
                    float product = odd.x * odd.y;
                    return vec3(float(abs(vec2(dFdy(product), dFdx(product))) == odd));
                }

                #else
                float luma(vec3 light) {
                    return dot(min(light, 1.0), vec3(0.299, 0.587, 0.114));
                }

                // What the pixel at a place reads of the scene. `odd` tells its column and row in its block of four.
                vec3 lightAt(vec2 offset, vec2 odd) {
                    #if defined(Aberration)
                    // Odd columns read the red from further out, and even ones the rest from where it is.
                    offset += (place + offset - 0.5) * (splitting.x * odd.x);
                    #endif
                    return at(offset);
                }

                // A read costs more than all the sums here. So where derivatives are Fine, each pixel reads
                // the scene once, and learns from them what the others in its block have read.
                vec3 shade() {
                    vec2 outward = place - 0.5;
                    float offCentre = dot(outward, outward);
                    vec2 pixel = vec2(gl_FragCoord.x, row);
                    vec2 odd = vec2(ivec2(pixel) & 1);

                    vec3 light = lightAt(vec2(0.0), odd);

                    // Software OpenGL waits long for that read, so what doesn't need it comes next.
                    vec3 glow = textureLod(halo, place, 0.0).rgb;
                    glow *= glow * strengths.x;
                    float corner = clamp(2.13 * offCentre - 0.17, 0.0, 1.0);
                    float vignette = 1.0 - strengths.y * corner * corner * (3.0 - 2.0 * corner);
                    vec2 cell = fract(pixel * vec2(0.1031, 0.0973));
                    cell += dot(cell, cell.yx + 33.33);
                    float grain = (fract((cell.x + cell.y) * cell.x) - 0.5) * strengths.z;

                    #if defined(Fxaa) || defined(Aberration)
                    vec2 towards = 1.0 - 2.0 * odd;
                    // The neighbour's light, less this pixel's.
                    #if defined(Fine)
                    vec3 beside = dFdx(light) * towards.x;
                    #else
                    vec3 beside = lightAt(vec2(towards.x * stride.x, 0.0), vec2(1.0 - odd.x, odd.y)) - light;
                    #endif
                    vec3 taken = vec3(0.0);
                    #endif

                    #if defined(Fxaa)
                    #if defined(Fine)
                    vec3 above = dFdy(light) * (towards.y * dFdy(odd.y));
                    #else
                    vec3 above = lightAt(vec2(0.0, towards.y * stride.y), odd) - light;
                    #endif
                    // FXAA's blend along an edge.
                    vec2 along = vec2(luma(light + above), luma(light + beside)) - luma(light);
                    along *= along;
                    along *= strengths.w / (along.x + along.y + 0.015);
                    taken += along.x;
                    light += above * along.y;
                    #endif

                    #if defined(Aberration)
                    float apart = min(offCentre * splitting.y, 1.0);
                    taken += apart * (vec3(1.0 - odd.x, odd.xx) - taken);
                    #endif

                    #if defined(Fxaa) || defined(Aberration)
                    light = max(light + beside * taken, 0.0);
                    #endif

                    // Light beyond the screen's range pales as a flame does, and so never goes flat.
                    float brightest = peakOf(light);
                    float peak = max(brightest, 1.0);
                    vec3 room = peak - light;
                    vec3 depth = room * room + 0.008 * peak * peak;
                    light = 1.0 - room * depth / (peak * depth + 0.242 * (peak - 1.0) * peak * peak * peak);

                    // The glow is haze in the air, and also light that falls on what lies there.
                    float lit = min(brightest, 1.0);
                    vec3 added = glow * ((0.75 + 2.2 * lit) * (1.0 - 0.9 * lit * lit) * vignette);
                    // In the dark it takes the place of the night's own colour, or amber on blue would be brown.
                    vec3 kept = 1.0 - min(peakOf(glow) - glow, 0.225) * max(2.0 - 4.0 * lit, 0.0);
                    return light * (kept * (vignette - added)) + (added + grain);
                }
                #endif

                void main() {
                    result = vec4(shade(), 1.0);
                }
            "#,
        ),
    ],
)
