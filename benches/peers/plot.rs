//! Compile time against height.

use std::collections::BTreeMap;

use plotters::prelude::*;

use crate::Result;

/// For each program, its seconds at each height.
#[derive(Default)]
pub struct Curves(BTreeMap<&'static str, BTreeMap<u8, f64>>);

const COLOURS: [RGBColor; 6] = [
    RGBColor(204, 121, 167),
    RGBColor(0, 114, 178),
    RGBColor(86, 180, 233),
    RGBColor(0, 158, 115),
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
];

impl Curves {
    pub fn add(&mut self, label: &'static str, plates: u8, seconds: f64) {
        self.0.entry(label).or_default().insert(plates, seconds);
    }

    pub fn draw(&self, path: &str) -> Result<()> {
        let area = SVGBackend::new(path, (760, 440)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .margin(16)
            .x_label_area_size(40)
            .y_label_area_size(56)
            .build_cartesian_2d(2..19_u32, (0.02..40.0).log_scale())?;
        chart
            .configure_mesh()
            .light_line_style(TRANSPARENT)
            .x_desc("plates")
            .y_desc("CPU seconds to compile and link")
            .label_style(("sans-serif", 15))
            .draw()?;
        for ((label, points), colour) in self.0.iter().zip(COLOURS) {
            let points = points.iter().map(|(&plates, &seconds)| (plates.into(), seconds));
            let style = colour.stroke_width(2);
            chart
                .draw_series(LineSeries::new(points, style.filled()).point_size(3))?
                .label(label.replace('`', "").replace("compile", "type-hanoi:"))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperLeft)
            .background_style(WHITE)
            .label_font(("sans-serif", 15))
            .draw()?;
        Ok(area.present()?)
    }
}
