(
    version: 1,
    settings: (
        language: Some("de"),
        theme: "dawn",
        volume: 40,
        speed: Fast,
        reduced_motion: Some(true),
        effects: false,
        coordinates: true,
        full_screen: true,
        muted: true,
        last: Some((
            board: "small",
            seats: ("sharp", "human"),
        )),
        terms: (
            computer: (
                has_swap_rule: false,
                own_head_start: 4,
            ),
            friend: (
                has_swap_rule: false,
                own_head_start: 4,
            ),
            watched: (
                has_swap_rule: false,
                own_head_start: 4,
            ),
        ),
        tally: {
            "calm": (
                wins: 3,
                losses: 1,
            ),
        },
        offered_lessons: [
            Bloom,
        ],
    ),
)
