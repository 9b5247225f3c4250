//! The foods that we have drawn. Each name is that of a drawing, and of a message.

/// Shuffles start from this order, so a new food may go anywhere but none may be moved.
#[rustfmt::skip]
pub(super) const PANTRY: [&str; 93] = [
    "bun", "tortilla", "dough", "croutons", "bread", "rice", "pasta", "noodles", "flour", "oats",
    "beef", "chicken", "sausage", "bacon", "fish", "prawn", "egg", "tofu", "beans", "chickpeas",
    "cheese", "butter", "milk", "yogurt", "lettuce", "spinach", "tomato", "cucumber", "avocado",
    "onion", "garlic", "pepper", "chilli", "mushroom", "olives", "potato", "carrot", "broccoli",
    "corn", "peas", "apple", "banana", "strawberry", "blueberries", "lemon", "honey", "chocolate",

    "cheeseburger", "taco", "pizza", "chicken-salad", "stir-fry", "lasagne", "spaghetti", "curry",
    "veggie-burger", "falafel-wrap", "roast", "sushi", "ramen", "dumplings", "omelette", "fry-up",
    "waffles", "porridge", "burger", "hot-dog", "sandwich", "pancakes",
    "fries", "salad", "soup", "onion-rings", "baked-potato", "hash-browns", "croissant", "cereal",
    "coffee", "tea", "cocoa", "soda", "juice", "milkshake", "smoothie",
    "pie", "cake", "cupcake", "muffin", "sundae", "ice-lolly", "donut", "cookie", "fruit-salad",
];

/// Those before it are ingredients.
pub(super) const FIRST_DISH: &str = "cheeseburger";
