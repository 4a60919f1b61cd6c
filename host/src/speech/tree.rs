//! One frame's items as AccessKit's nodes, with ids that last from frame to frame.

use std::collections::HashMap;

use accesskit::{
    Action, ActionData, ActionRequest, Affine, Live, Node, NodeId, Rect, Role, TextPosition,
    TextSelection, TreeId, TreeInfo, TreeUpdate,
};
use iced::Size;

use super::item::{Item, Place, hash};
use super::{Request, Window};

const ROOT: NodeId = NodeId(0);

#[derive(Clone, Default)]
pub struct Tree {
    nodes: HashMap<NodeId, Node>,
    places: HashMap<NodeId, Place>,
    /// The stop that has the keyboard.
    stop: Option<NodeId>,
    /// What has the focus in a stop's stead, the likeliest last.
    cursors: Vec<NodeId>,
    news: Vec<String>,
    /// The node with the last words that were spoken.
    announcement: Option<NodeId>,
}

impl Tree {
    pub fn of(items: Vec<Item>, window: &Window, size: Size) -> Self {
        let mut root = Item::new(Role::Window, &window.title);
        root.children = items;
        (root.node).set_bounds(Rect::new(0.0, 0.0, size.width.into(), size.height.into()));
        (root.node).set_transform(Affine::scale(window.density.into()));
        let mut tree = Self::default();
        tree.add(ROOT, root);
        // While the player types in a search, what Enter would choose is news.
        if tree.nodes[&tree.focus()].role() == Role::SearchInput {
            let found = tree.cursors.last().map(|it| &tree.nodes[it]);
            let found = found.filter(|it| it.role() != Role::Menu);
            (tree.news).extend(found.and_then(Node::label).map(String::from));
        }
        tree
    }

    fn add(&mut self, id: NodeId, item: Item) {
        let (is_text, mut node) = (item.is_text(), item.node);
        if item.is_focused {
            self.stop = Some(id);
        }
        if item.is_cursor || matches!(node.role(), Role::Dialog | Role::Menu) {
            self.cursors.push(id);
        }
        if item.place.stop.is_some() {
            node.add_action(Action::Focus);
        }
        self.news.extend(item.is_news.then(|| item.name.clone()));
        match item.name {
            name if name.is_empty() => {}
            name if is_text => node.set_value(name),
            name => node.set_label(name),
        }
        let mut alike = HashMap::<u64, usize>::new();
        for child in item.children {
            // A text is known by its turn alone, so that a figure stays the same node.
            let name = (!child.is_text()).then_some(&child.name);
            let kind = hash((child.node.role(), child.key.unwrap_or_else(|| hash(name))));
            let turn = alike.entry(kind).and_modify(|it| *it += 1).or_default();
            let child_id = NodeId(hash((id, kind, turn)));
            node.push_child(child_id);
            self.add(child_id, child);
        }
        if let (Some((anchor, focus)), Some(&run)) = (item.caret, node.children().first()) {
            let [anchor, focus] = [anchor, focus].map(|character_index| TextPosition {
                node: run,
                character_index,
            });
            node.set_text_selection(TextSelection { anchor, focus });
        }
        self.places.insert(id, item.place);
        self.nodes.insert(id, node);
    }

    fn focus(&self) -> NodeId {
        let bounds = |id: &NodeId| self.nodes[id].bounds().unwrap_or_default();
        let cursor = match self.stop {
            Some(stop) if self.nodes[&stop].role() != Role::GenericContainer => return stop,
            Some(area) => {
                let is_within = |id: &&NodeId| !bounds(id).intersect(bounds(&area)).is_empty();
                self.cursors.iter().rfind(is_within)
            }
            None => self.cursors.last(),
        };
        cursor.copied().unwrap_or(ROOT)
    }

    /// What is to be spoken that `earlier` did not have.
    pub fn news_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = &'a String> {
        self.news.iter().filter(|it| !earlier.news.contains(it))
    }

    pub fn keep_announcement(&mut self, earlier: &Self) {
        if let Some(id) = earlier.announcement {
            self.set_announcement(id, earlier.nodes[&id].clone());
        }
    }

    /// Puts `words` in a live region. It is a new one each time, or the same words would be no news.
    pub fn announce(&mut self, words: String) {
        let mut node = Node::new(Role::Status);
        node.set_label(words);
        node.set_live(Live::Polite);
        self.set_announcement(NodeId(self.announcement.map_or(1, |it| it.0 + 1)), node);
    }

    fn set_announcement(&mut self, id: NodeId, node: Node) {
        let old = self.announcement.replace(id);
        old.and_then(|it| self.nodes.remove(&it));
        self.nodes.insert(id, node);
        if let Some(root) = self.nodes.get_mut(&ROOT) {
            let others = root
                .children()
                .iter()
                .copied()
                .filter(|&it| Some(it) != old);
            root.set_children(Vec::from_iter(others.chain([id])));
        }
    }

    pub fn differs_from(&self, other: &Self) -> bool {
        self.nodes != other.nodes || self.focus() != other.focus()
    }

    /// What makes this of the tree that was `sent`, or of none.
    pub fn update(&self, sent: Option<&Self>) -> TreeUpdate {
        let nodes = self.nodes.iter();
        let changed =
            nodes.filter(|&(id, node)| sent.and_then(|it| it.nodes.get(id)) != Some(node));
        TreeUpdate {
            nodes: changed.map(|(&id, node)| (id, node.clone())).collect(),
            tree: sent.is_none().then(|| TreeInfo::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus: self.focus(),
        }
    }

    /// What a reader's request comes to, unless its node has gone or cannot do that.
    pub fn understand(&self, asked: ActionRequest) -> Option<(Place, Request)> {
        let node = self.nodes.get(&asked.target_node);
        let node = node.filter(|it| it.supports_action(asked.action))?;
        let place = *self.places.get(&asked.target_node)?;
        let stepped = |by: f64| Some(node.numeric_value()? + by * node.numeric_value_step()?);
        let request = match (asked.action, asked.data, place.piece) {
            (action, _, Some(region)) => Request::Visit {
                region,
                clicks: action == Action::Click,
            },
            (Action::Click, ..) => Request::Click,
            (Action::Focus, ..) => Request::Focus,
            (Action::Increment, ..) => Request::Number(stepped(1.0)?),
            (Action::Decrement, ..) => Request::Number(stepped(-1.0)?),
            (_, Some(ActionData::Value(text)), _) => Request::Text(text.into()),
            (_, Some(ActionData::NumericValue(number)), _) => Request::Number(number),
            _ => return None,
        };
        Some((place, request))
    }
}
