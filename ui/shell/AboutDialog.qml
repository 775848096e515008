import Glovebox

Dialog {
}
