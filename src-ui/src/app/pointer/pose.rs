//! How the pointing hand lies, so that it covers no word. All lengths are CSS pixels.

use crate::widgets::area::Area;

/// From the fingertip to the cuff at the far end of its tap, and half its width, as in the style sheet.
const LENGTH: f64 = 96.0;
const HALF_WIDTH: f64 = 32.0;
/// So much of its length is the finger alone.
const FINGER: f64 = 24.0;
const SCALES: [f64; 3] = [1.0, 0.7, 0.45];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub(super) tip: (f64, f64),
    /// At nought it points up.
    pub(super) degrees: f64,
    pub(super) scale: f64,
}

impl Pose {
    /// The first of these that is clear of the `words` and on the `screen`, or else the clearest:
    /// from the middle of `target` or from its edge, from any side, and ever smaller. A tap at its
    /// tip always `hits` the target, which may be round or partly covered.
    pub(super) fn at(
        target: Area,
        hits: impl Fn((f64, f64)) -> bool,
        words: &[Area],
        screen: Area,
    ) -> Pose {
        let poses = SCALES.into_iter().flat_map(|scale| {
            [0.0, 0.85].into_iter().flat_map(move |out| {
                [0.0, -45.0, 45.0, -90.0, 90.0, 180.0, -135.0, 135.0].map(|degrees: f64| {
                    let ((sine, cosine), (x, y)) =
                        (degrees.to_radians().sin_cos(), target.centre());
                    let reach = out / 2.0 / sine.abs().max(cosine.abs());
                    let tip = (x - sine * target.width * reach, y + cosine * target.height * reach);
                    Pose { tip, degrees, scale }
                })
            })
        });
        let cost = |pose: &Pose| {
            let is_on_a_word =
                |&point: &(f64, f64)| words.iter().any(|word| word.holds(point, 3.0));
            pose.points()
                .map(|it| 8 * usize::from(is_on_a_word(&it)) + usize::from(!screen.holds(it, 8.0)))
                .sum::<usize>()
        };
        poses.filter(|pose| hits(pose.tip)).min_by_key(cost).unwrap_or(Pose {
            tip: target.centre(),
            degrees: 0.0,
            scale: 1.0,
        })
    }

    /// Enough points of the hand that no word fits between them.
    fn points(self) -> impl Iterator<Item = (f64, f64)> {
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        (0..=12).flat_map(move |step| {
            let back = LENGTH * f64::from(step) / 12.0;
            (-3..=3).map(move |side| {
                let aside = f64::from(side) / 3.0 * if back < FINGER { 7.0 } else { HALF_WIDTH };
                let (x, y) = (aside * cosine - back * sine, aside * sine + back * cosine);
                (self.tip.0 + x * self.scale, self.tip.1 + y * self.scale)
            })
        })
    }
}

#[test]
fn it_comes_from_below_unless_a_word_or_the_screens_edge_is_there() {
    let screen = Area { x: 0.0, y: 0.0, width: 800.0, height: 600.0 };
    let target = |y| Area::around((400.0, y), (200.0, 60.0));
    assert_eq!(
        Pose::at(target(300.0), |_| true, &[], screen),
        Pose { tip: (400.0, 300.0), degrees: 0.0, scale: 1.0 }
    );
    assert!(Pose::at(target(570.0), |_| true, &[], screen).degrees.abs() >= 90.0);
    let label = Area::around((400.0, 300.0), (120.0, 20.0));
    let pose = Pose::at(target(300.0), |_| true, &[label], screen);
    assert!(target(300.0).holds(pose.tip, 0.0) && pose.points().all(|it| !label.holds(it, 0.0)));
    let is_central = |(x, _): (f64, f64)| (x - 400.0).abs() < 1.0;
    assert!(is_central(Pose::at(target(300.0), is_central, &[target(350.0), label], screen).tip));
}
