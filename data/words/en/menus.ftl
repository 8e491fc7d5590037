board-cells = { $cells } cells
