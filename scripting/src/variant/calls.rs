//! Reading a variant's text for the calls that its functions make.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, FnPtr, Position, Stmt};

/// Every call in some functions and in those that they lead to. The file's other functions are its tests.
pub(super) fn calls_under(ast: &AST, functions: Vec<String>) -> Vec<(FnCallExpr, Position)> {
    let mut unread: BTreeSet<_> = ast.iter_functions().map(|function| function.name).collect();
    let mut waiting = functions;
    let mut calls = Vec::new();
    while let Some(name) = waiting.pop() {
        if !unread.remove(name.as_str()) {
            continue;
        }
        let mut visit = |path: &[ASTNode]| {
            match path.last() {
                Some(
                    ASTNode::Expr(Expr::FnCall(call, at) | Expr::MethodCall(call, at))
                    | ASTNode::Stmt(Stmt::FnCall(call, at)),
                ) => {
                    waiting.push(call.name.to_string());
                    calls.push((FnCallExpr::clone(call), *at));
                }
                Some(ASTNode::Expr(Expr::DynamicConstant(value, _))) => {
                    waiting.extend(value.read_lock::<FnPtr>().map(|closure| closure.fn_name().to_owned()));
                }
                // A function can also be passed by its name.
                Some(ASTNode::Expr(Expr::Variable(variable, ..))) => waiting.push(variable.1.to_string()),
                _ => {}
            }
            true
        };
        // `clone_functions_only_filtered` would keep every function, whatever its filter says.
        ast.clone_functions_only().retain_functions(|_, _, other, _| other == name).walk(&mut visit);
    }
    calls
}
