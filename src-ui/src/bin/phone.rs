fn main() {
    ui::show_phone();
}
