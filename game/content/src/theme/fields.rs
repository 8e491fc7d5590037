//! The fields of a `.theme` file, each with its meaning and range.

/// Passes the theme's structs to a macro, with each field's meaning and range, so that the file's
/// reader and the editor's Inspector share one definition. Given `serde` too, it marks the fields
/// that a file may leave out, which are those that version 1 lacks. Given `reflect`, it marks
/// those that the Inspector hides. A name after `as` is the Inspector's for that field.
#[macro_export]
macro_rules! with_theme_fields {
    ($declare:ident $(, $serde:ident)? $(; $reflect:ident)?) => {
        $declare! {
        /// A whole look and sound.
        pub struct Theme {
            /// The format's version.
            $(#[$reflect(hidden)])?
            version: u32 = 1.0..=3.0,
            /// What the theme is called.
            name: String,
            /// The sky or the picture behind everything, and what the scenery takes from the theme.
            backdrop: Backdrop,
            /// What drifts through the air.
            $(#[$serde(default = "Weather::none")])?
            weather: Weather,
            /// The side that starts.
            amber: SideStyle,
            /// The side that moves second.
            azure: SideStyle,
            /// The shapes and the letters of every screen.
            $(#[$serde(default = "Style::plain")])?
            style as "Buttons And Text": Style,
            /// The colours of menus, the HUD and the control strip.
            menus as "Menu Colours": Menus,
            /// What all cells share.
            cell as "Cells": CellStyle,
            /// How rich, dry and sheltered cells look.
            $(#[$serde(default = "Grounds::usual")])?
            terrain: Grounds,
            /// The scenes and prefabs that dress the game.
            $(#[$serde(default = "Scenes::garden")])?
            scenes: Scenes,
            /// Effects on the finished picture.
            post as "Effects": Post,
            /// How long things take, in seconds, and how far they move.
            motion: Motion,
            /// The sounds.
            sound as "Sounds": Sound,
        }

        /// The scenes and prefabs that dress the game.
        pub struct Scenes {
            /// All that stands around the board.
            $(#[$serde(default)])?
            scenery: ScenePath,
            /// The wordmark.
            $(#[$serde(default)])?
            title as "Wordmark": ScenePath,
            /// Plays where a seed lands.
            $(#[$serde(default)])?
            place as "On Planting": ScenePath,
            /// Plays on each cell that changes hands.
            $(#[$serde(default)])?
            flip as "On A Flip": ScenePath,
            /// Plays on each tile that spills.
            $(#[$serde(default)])?
            spill as "On A Spill": ScenePath,
            /// Plays on some of the winner's cells.
            $(#[$serde(default)])?
            win as "On A Win": ScenePath,
        }

        /// What drifts through the air.
        pub struct Weather {
            /// The prefab that makes the weather. It can be opened and changed like any scene.
            prefab as "Kind": WeatherPath,
            /// Multiplies how many particles there are.
            $(#[$serde(default = "one")])?
            amount: f32 = 0.0..=4.0 by 0.1,
            /// Multiplies the size of each particle.
            $(#[$serde(default = "one")])?
            size: f32 = 0.25..=4.0 by 0.1,
            /// Multiplies how fast the particles move.
            $(#[$serde(default = "one")])?
            speed: f32 = 0.25..=3.0 by 0.1,
            /// Whether the particles take the colour below in place of their own.
            $(#[$serde(default)])?
            recolour: bool,
            /// The colour of the particles, if they are recoloured.
            $(#[$serde(default = "white")])?
            colour: Colour,
        }

        /// The sky or the picture behind everything, and what the scenery takes from the theme.
        pub struct Backdrop {
            /// A picture that fills the window in place of the sky, behind any scenery.
            $(#[$serde(default)])?
            picture: PicturePath,
            /// How much the picture is darkened, so that the board stands out.
            $(#[$serde(default)])?
            darken: f32 = 0.0..=1.0 by 0.05,
            /// The sky's colour at the top of the window.
            top: Colour,
            /// The sky's colour at the bottom of the window.
            bottom: Colour,
            /// The pool of light that the board lies in.
            moonlight: Colour,
            /// The nearest leaves; those behind fade into the sky.
            foliage: Colour,
            /// How much of the leaves shows behind the menu, where they lie under text.
            menu_foliage: f32 = 0.0..=1.0 by 0.01,
            /// How many fronds grow from each lower corner.
            fronds: u32 = 0.0..=12.0,
            /// How many motes drift by.
            motes: u32 = 0.0..=100.0,
            /// How bright a mote gets.
            mote_strength: f32 = 0.0..=1.0 by 0.01,
            /// How fast the scenery moves and cores breathe.
            drift as "Scenery Speed": f32 = 0.0..=5.0 by 0.1,
        }

        /// What all cells share.
        pub struct CellStyle {
            /// An empty cell's face.
            fill as "Face": Colour,
            /// An empty cell's outline.
            line: Colour,
            /// A neutral tile's pip.
            pip: Colour,
            /// The outline of the last move, and of the cell being aimed at.
            mark as "Last Move": Colour,
            /// The outline of a hint, and of the better move in a review.
            advice as "Hint": Colour,
            /// How much of its space a cell fills.
            size: f32 = 0.5..=1.0 by 0.01,
            /// How round the corners are.
            rounding: f32 = 0.0..=1.0 by 0.01,
            /// How dark the shadow under a cell is.
            shadow: f32 = 0.0..=1.0 by 0.01,
            /// How much darker than its side's colour a dome is, so that its core can shine.
            $(#[$serde(default)])?
            shade: f32 = 0.0..=1.0 by 0.01,
            /// How thick the stems are that join a group's cores.
            $(#[$serde(default)])?
            stems: f32 = 0.0..=0.5 by 0.01,
            /// How much brighter the cores of a large group are than a lone one.
            $(#[$serde(default)])?
            vigour: f32 = 0.0..=2.0 by 0.01,
            /// A picture to lay over an empty cell.
            $(#[$serde(default)])?
            picture: PicturePath,
        }

        /// How each kind of terrain looks.
        pub struct Grounds {
            /// A cell that counts 3. Its marks are three gems.
            rich: Ground,
            /// A cell that flips more easily. Its marks are cracks.
            dry: Ground,
            /// A cell that is harder to flip. Its marks are a ring of stones.
            sheltered: Ground,
        }

        /// One kind of terrain.
        pub struct Ground {
            /// Lies over an empty cell's face, as far as it is opaque.
            tint: Colour,
            /// The marks, which also show on a cell that is owned.
            marks: Colour,
            /// A picture to lay over an empty cell, in place of the marks.
            $(#[$serde(default)])?
            picture: PicturePath,
        }

        /// One side's cells.
        pub struct SideStyle {
            /// What the side is called, in up to 12 characters, if not by its usual name.
            $(#[$serde(default)])?
            name: String,
            /// The dome. It never glows.
            matte as "Dome": Colour,
            /// The side's words and numbers, and the preview's rings.
            ink as "Text": Colour,
            /// The shape at the dome's centre, and the pips.
            core: Light,
            /// A cell at the moment it changes hands.
            flash: Light,
            /// How many petals or points the core has. Keep the sides apart, for colour-blind players.
            petals: u32 = 3.0..=12.0,
            /// 0 gives the core round petals, 1 sharp points.
            sharpness: f32 = 0.0..=1.0 by 0.01,
            /// A picture to lay over the dome.
            $(#[$serde(default)])?
            tile_picture as "Dome Picture": PicturePath,
            /// A picture to show in place of the core.
            $(#[$serde(default)])?
            core_picture: PicturePath,
        }

        /// A colour that may be brighter than the screen.
        pub struct Light {
            /// The light's hue.
            colour: Colour,
            /// Multiplies the colour. What ends above the bloom threshold glows.
            glow: f32 = 0.0..=8.0 by 0.1,
        }

        /// Effects on the finished picture.
        pub struct Post {
            /// The halo around bright things.
            bloom as "Glow": Bloom,
            /// Darkens the corners.
            vignette: Effect,
            /// Fine noise, which also hides banding.
            grain: Effect,
            /// Smooths edges.
            fxaa as "Smooth Edges": Effect,
            /// Splits colours for a moment in the win sweep.
            aberration as "Colour Split": Effect,
        }

        /// The halo around bright things.
        pub struct Bloom {
            /// Whether anything glows.
            enabled: bool,
            /// Nothing glows until its brightest channel passes this.
            threshold: f32 = 0.0..=8.0 by 0.1,
            /// How far above the threshold the glow takes to reach full strength.
            knee as "Soft Edge": f32 = 0.0..=4.0 by 0.1,
            /// How strong the halo is.
            intensity: f32 = 0.0..=4.0 by 0.1,
            /// The intensity at the height of the win sweep.
            swell: f32 = 0.0..=4.0 by 0.1,
            /// How strong the wide pool of light is, beside the halo.
            $(#[$serde(default)])?
            pool: f32 = 0.0..=4.0 by 0.1,
        }

        /// An effect's switch and strength.
        pub struct Effect {
            /// Whether the effect is drawn.
            enabled: bool,
            /// How strong the effect is.
            strength: f32 = 0.0..=1.0 by 0.01,
        }

        /// How long things take, in seconds, and how far they move.
        pub struct Motion {
            /// A new seed's pop.
            pop: f32 = 0.01..=3.0 by 0.01,
            /// How many petals a new seed sheds.
            petals: u32 = 0.0..=40.0,
            /// How long each prefab plays.
            petal_life: f32 = 0.01..=5.0 by 0.1,
            /// The least time that a move's ripple takes.
            ripple: f32 = 0.01..=3.0 by 0.01,
            /// How bright the ripple is.
            ripple_strength: f32 = 0.0..=1.0 by 0.01,
            /// From one wave of captures to the next.
            wave_gap: f32 = 0.01..=2.0 by 0.01,
            /// A pip's trip to its neighbour.
            pip_travel: f32 = 0.01..=2.0 by 0.01,
            /// A spark's trip from an attacker to the cell that it takes.
            $(#[$serde(default)])?
            spark_travel: f32 = 0.0..=2.0 by 0.01,
            /// How much larger and brighter each wave is than the one before.
            $(#[$serde(default)])?
            wave_growth: f32 = 0.0..=1.0 by 0.01,
            /// How long a cascade's count stays after its last wave.
            $(#[$serde(default)])?
            count_linger: f32 = 0.0..=5.0 by 0.1,
            /// A captured cell's swell, flash and settling.
            flip: f32 = 0.01..=3.0 by 0.01,
            /// How much a captured cell grows.
            flip_swell: f32 = 0.0..=1.0 by 0.01,
            /// How long a captured cell keeps glowing.
            afterglow: f32 = 0.01..=5.0 by 0.1,
            /// The score bar's slide.
            score_slide: f32 = 0.01..=3.0 by 0.01,
            /// A longer cascade speeds up to fit this.
            longest_cascade: f32 = 0.1..=20.0 by 0.1,
            /// A taken cell's wobble.
            wobble: f32 = 0.01..=3.0 by 0.01,
            /// The win sweep, from the centre to the rim and back to calm.
            win_sweep: f32 = 0.1..=10.0 by 0.1,
            /// A board's or a screen's entrance.
            entrance: f32 = 0.01..=3.0 by 0.01,
            /// The computer's least pause before it moves, at normal pace.
            computer_pause: f32 = 0.0..=5.0 by 0.1,
            /// The computer's pause when watching two computers at slow pace.
            slow_pause: f32 = 0.0..=10.0 by 0.1,
            /// The computer's pause when watching two computers at fast pace.
            fast_pause: f32 = 0.0..=5.0 by 0.1,
            /// How many times as long a move takes at the slow setting.
            slow_speed: f32 = 1.0..=4.0 by 0.1,
            /// How many times as long a move takes at the fast setting.
            fast_speed: f32 = 0.1..=1.0 by 0.01,
            /// How long the help demo shows a move's aim, and then its outcome.
            demo_pause: f32 = 0.1..=10.0 by 0.1,
            /// How often the demo plays again without input before it rests.
            demo_repeats: u32 = 0.0..=100.0,
            /// How long a tip stays.
            notice: f32 = 1.0..=60.0 by 0.1,
            /// Without input for this long, the garden stands still and the game stops drawing.
            rest_after as "Rests After": f32 = 2.0..=600.0 by 5.0,
        }

        /// The sounds.
        pub struct Sound {
            /// The loudness of all the sounds.
            volume: f32 = 0.0..=1.0 by 0.01,
            /// A seed lands.
            place as "Planting": Tone,
            /// A wave captures.
            flip: Tone,
            /// How much higher each wave sounds than the one before.
            flip_rise: f32 = 0.0..=1.0 by 0.01,
            /// The highest a wave gets, as a multiple of the first.
            flip_ceiling: f32 = 1.0..=4.0 by 0.1,
            /// The notes that the waves keep to, in semitones from 0 to 11 above the first.
            $(#[$serde(default)])?
            scale: Vec<u32> = 0.0..=11.0,
            /// A move is refused.
            refusal: Tone,
            /// The first note of the win sweep's chime.
            win: Tone,
        }

        /// One note.
        pub struct Tone {
            /// The note's pitch.
            hertz as "Pitch": f32 = 20.0..=8000.0 by 5.0,
            /// The note's length.
            seconds: f32 = 0.02..=3.0 by 0.01,
            /// 0 is a pure tone, 1 a bright, bell-like one.
            overtones: f32 = 0.0..=1.0 by 0.01,
            /// An Ogg or WAV file to play in its place.
            $(#[$serde(default)])?
            file: SoundPath,
        }

        /// The colours of menus, the HUD and the control strip.
        pub struct Menus {
            /// Headings and labels.
            text: Colour,
            /// Hints, and choices that are not chosen.
            faint_text: Colour,
            /// Cards and the troughs of switches.
            panel: Colour,
            /// The outline of cards and buttons.
            line: Colour,
            /// An ordinary button.
            button: Colour,
            /// The chosen side of a switch.
            chosen: Colour,
            /// A screen's main button.
            accent as "Main Button": Colour,
            /// The label on a main button.
            accent_text as "Main Button Text": Colour,
        }

        /// The shapes and the letters of every screen.
        pub struct Style {
            /// Multiplies the rounding of every button and card. 0 makes them square.
            $(#[$serde(default = "one")])?
            corners: f32 = 0.0..=2.0 by 0.05,
            /// The width of the outline of buttons and cards.
            $(#[$serde(default = "one")])?
            outline: f32 = 0.0..=4.0 by 0.25,
            /// A TrueType or OpenType font for all texts.
            $(#[$serde(default)])?
            font: FontPath,
            /// The font of bold texts, if that is another.
            $(#[$serde(default)])?
            bold_font: FontPath,
            /// Multiplies the size of every text. A text shrinks again where it has no room.
            $(#[$serde(default = "one")])?
            text_scale: f32 = 0.8..=1.2 by 0.01,
            /// A picture to lay over every button. Its corners keep their shape.
            $(#[$serde(default)])?
            button_picture: PicturePath,
            /// The edge of the board at which the control strip lies.
            $(#[$serde(default)])?
            strip_edge as "Match Buttons At": Edge,
        }
        }
    };
}
