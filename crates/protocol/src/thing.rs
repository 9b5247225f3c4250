//! All that a diner can be furnished with.

use crate::word;

/// Those of one [`Kind`] stand together. The shifts' prizes come last, in their order.
#[apply(word!)]
pub enum Thing {
    WallStripes,
    WallSpots,
    WallBricks,
    WallStars,
    WallWaves,
    WallJungle,
    WallClouds,
    WallHearts,
    FloorChecks,
    FloorBoards,
    FloorGrass,
    FloorSand,
    FloorDisco,
    FloorIce,
    FloorZigzag,
    FloorMoon,
    TopHat,
    Crown,
    CowboyHat,
    PirateHat,
    PartyHat,
    WizardHat,
    VikingHelmet,
    FlowerCrown,
    PropellerCap,
    BobbleHat,
    NeonBurger,
    NeonShake,
    NeonHeart,
    NeonStar,
    NeonFlamingo,
    NeonBolt,
    Clock,
    CuckooClock,
    Window,
    Porthole,
    Bunting,
    FairyLights,
    CeilingFan,
    Lamp,
    Telephone,
    Guitar,
    GoldRecord,
    Mirror,
    Painting,
    JarShelf,
    Dartboard,
    Kite,
    Aeroplane,
    Balloons,
    Surfboard,
    FryingPans,
    HangingPlant,
    WindChimes,
    Spider,
    TrafficLight,
    Stool,
    Booth,
    Table,
    HighChair,
    Fridge,
    CoffeeMachine,
    CakeStand,
    IceCreamCart,
    Lemonade,
    WaffleIron,
    Ketchup,
    Radio,
    Television,
    Drum,
    Trumpet,
    Xylophone,
    Cactus,
    Palm,
    Sunflower,
    Cat,
    Dog,
    Parrot,
    Tortoise,
    Duck,
    Hen,
    Mouse,
    Penguin,
    Teddy,
    RockingHorse,
    RollerSkate,
    JackInTheBox,
    Snowman,
    MopBucket,
    BubbleMachine,
    GumballMachine,
    FishTank,
    PopcornCart,
    ToyTrain,
    DiscoBall,
    Pinball,
    Piano,
    PedalCar,
    ChocolateFountain,
    Dinosaur,
    RocketRide,
    GoldenBell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Wallpaper,
    Floor,
    /// A regular can wear it.
    Hat,
    Hanging,
    Standing,
}

impl Thing {
    pub const FIRST_PRIZE: Thing = Thing::GumballMachine;

    pub fn kind(self) -> Kind {
        match self {
            _ if self < Thing::FloorChecks => Kind::Wallpaper,
            _ if self < Thing::TopHat => Kind::Floor,
            _ if self < Thing::NeonBurger => Kind::Hat,
            _ if self < Thing::Stool || self == Thing::DiscoBall => Kind::Hanging,
            _ => Kind::Standing,
        }
    }

    /// Whether it is put in one place, and does not cover the wall or the floor.
    pub fn is_movable(self) -> bool {
        !matches!(self.kind(), Kind::Wallpaper | Kind::Floor)
    }
}
