//! A phone's carrier, which its `host.js` provides. `carrier.d.ts` says what each call does.

use wasm_bindgen::prelude::*;

type Hear = Closure<dyn Fn(String, u32, String)>;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = carrier, js_name = needsLink)]
    static NEEDS_LINK: bool;

    #[wasm_bindgen(js_namespace = carrier)]
    fn dial(fragment: &str, hear: &Hear);

    #[wasm_bindgen(js_namespace = carrier)]
    pub(crate) fn say(line: u32, frame: &str);

    #[wasm_bindgen(js_namespace = carrier, js_name = hangUp)]
    pub(crate) fn hang_up(line: Option<u32>);
}

pub(crate) enum News {
    Opened(u32),
    Frame(u32, String),
    Closed(u32),
    Obstacle(String),
}

pub(crate) struct Dialler(Hear);

impl Dialler {
    pub(crate) fn new(hear: impl Fn(News) + 'static) -> Dialler {
        Dialler(Closure::new(move |news: String, line, text| {
            hear(match &*news {
                "opened" => News::Opened(line),
                "frame" => News::Frame(line, text),
                "closed" => News::Closed(line),
                _ => News::Obstacle(text),
            })
        }))
    }

    pub(crate) fn dial(&self, fragment: &str) {
        dial(fragment, &self.0);
    }
}

pub(crate) fn needs_link() -> bool {
    NEEDS_LINK.with(bool::clone)
}
